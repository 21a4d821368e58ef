// Any bytes give boards or printable messages, and the same ones however they reach the reader.

#include <cstdlib>

#include "query/text/characters.hpp"
#include "query/text/reader.hpp"
#include "tests/support/transcript.hpp"

namespace slidetb::core {
namespace {

/// A comment changes nothing, but keeps each line from being read by its likeness to the last.
std::string with_comments(std::string_view text) {
    std::string commented;
    Scanner scanner;
    Lines lines;
    const auto add = [&](std::string_view line) {
        commented.append(line) += scanner.scan(line).kind == Line::Kind::empty ? "\n" : " #\n";
    };
    lines.feed(text, add, [](std::string_view& /*rest*/) {});
    lines.finish(add);
    return commented;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size < 2) return 0;
    ReadOptions reading{.size = {}, .pairs = (data[0] & 1U) != 0, .typed = (data[0] & 2U) != 0};
    if ((data[0] & 4U) != 0) reading.size = {2U + data[1] % 15U, 2U + data[1] / 15U % 15U};
    const std::string_view text(reinterpret_cast<const char*>(data + 2), size - 2);

    const std::vector<std::string> found = test::transcript(text, reading);
    if (found != test::transcript(text, reading, 1U + data[0] / 8U)) std::abort();
    if (found != test::transcript(with_comments(text), reading)) std::abort();
    for (const std::string& message : found) {
        if (printable(message) != message) std::abort();
    }
    return 0;
}

}  // namespace slidetb::core
