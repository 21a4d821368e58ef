// Any bytes give boards or faults, and the same ones however the text is cut into pieces.

#include <cstdlib>

#include "query/text/characters.hpp"
#include "tests/support/transcript.hpp"

using namespace slidetb;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size < 2) return 0;
    core::Reading reading{.size = {}, .pairs = (data[0] & 1U) != 0, .typed = (data[0] & 2U) != 0};
    if ((data[0] & 4U) != 0) reading.size = {2U + data[1] % 15U, 2U + data[1] / 15U % 15U};
    const std::string_view text(reinterpret_cast<const char*>(data + 2), size - 2);

    const std::vector<std::string> found = test::transcript(text, reading);
    if (found != test::transcript(text, reading, 1U + data[0] / 8U)) std::abort();
    for (const std::string& message : found) {
        if (core::inert(message) != message) std::abort();
    }

    // A comment changes nothing, and keeps any line from being read by its likeness to the last.
    std::string commented;
    for (const char byte : text) commented += byte == '\n' ? "#\n" : std::string(1, byte);
    const bool has_empty_lines = [&] {
        core::Scanner scanner;
        for (std::string_view rest = text; !rest.empty();) {
            const std::string_view line = rest.substr(0, rest.find('\n'));
            if (scanner.scan(line).kind == core::Line::Kind::empty) return true;
            rest.remove_prefix(std::min(rest.size(), line.size() + 1));
        }
        return false;
    }();
    if (has_empty_lines || text.find('\r') != std::string_view::npos) return 0;
    if (found != test::transcript(commented, reading)) std::abort();
    return 0;
}
