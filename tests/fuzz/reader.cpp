// Any bytes give boards or printable messages, and a file the same ones in any pieces. As answers,
// they give a board or an Error.

#include <cstdlib>

#include "common/text/characters.hpp"
#include "tests/support/transcript.hpp"

namespace slidetb::core {

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size < 2) return 0;
    // The options come last, so that a sample file is read from its start.
    const std::string_view text(reinterpret_cast<const char*>(data), size - 2);
    data += text.size();
    constexpr std::array fields{"", "", "", "", "", "", "a", "a..i"};
    ReadOptions reading{.field = fields[data[1] % 8U],
                        .pairs = (data[0] & 1U) != 0,
                        .typed = (data[0] & 2U) != 0,
                        .layout = data[1] < 128 ? FileLayout::automatic
                                                : static_cast<FileLayout>(data[1] / 8U % 5U),
                        .whole = (data[0] & 32U) != 0,
                        .goal_given = (data[0] & 64U) != 0};
    if (reading.layout == FileLayout::lines || reading.layout == FileLayout::grids) {
        reading.field.clear();  // which would be refused
    }
    if ((data[0] & 4U) != 0) reading.size = {2U + data[1] % 15U, 2U + data[1] / 15U % 15U};

    // A byte at a time, no line is read by its likeness to the last.
    const std::vector<std::string> found = test::transcript(text, reading);
    const std::vector<std::string> in_pieces =
        test::transcript(text, reading, 1U + data[0] / 8U % 4U * 7U);
    if ((reading.whole || reading.typed) && found != in_pieces) std::abort();
    for (const std::string& message : found) {
        if (printable(message) != message) std::abort();
    }
    try {
        const std::vector<std::string> ids(reading.pairs ? 1 : 3, reading.field);
        const Answer first = reading.typed ? answers_for(ids, text)[0] : Answer{};
        to_text(apply_moves(board_of(NamedGoal::spiral, {3, 3}),
                            reading.typed ? first.moves.value_or("") : text));
    } catch (const Error& error) {
        if (printable(error.what()) != error.what()) std::abort();
    }
    return 0;
}

}  // namespace slidetb::core
