#pragma once

#include <string>
#include <vector>

#include "common/text/formatted.hpp"
#include "slidetb/reader.hpp"

namespace slidetb::test {

/// Each board that a Reader finds in the text, as `1 2/3 0`, and each fault, as `!LINE: cause`.
inline std::vector<std::string> transcript(std::string_view text, const ReadOptions& reading = {},
                                           std::size_t piece = std::string_view::npos) {
    std::vector<std::string> found;
    BoardReader reader(reading, [&](const Record& record) {
        if (record.kind == Record::Kind::board) {
            found.push_back(
                to_text(record.board) +
                (record.goal == nullptr
                     ? ""
                     : " to " + goal_text(is_one_board(*record.goal)
                                              ? board_of(*record.goal, record.board.shape)
                                              : *record.goal)));
        } else if (record.kind != Record::Kind::note) {
            found.push_back(core::formatted("!{}: {}", record.line, record.message));
        }
    });
    for (; !text.empty(); text.remove_prefix(std::min(piece, text.size()))) {
        reader.feed(text.substr(0, piece));
    }
    reader.finish();
    return found;
}

}  // namespace slidetb::test
