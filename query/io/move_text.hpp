#pragma once

#include "common/puzzle/colouring.hpp"
#include "slidetb/reader.hpp"

namespace slidetb::core {

inline constexpr std::array<std::string_view, 4> direction_words{"up", "down", "left", "right"};

/// Some moves, played up to the first that is illegal.
struct Replay {
    Board end;
    Path path;
    bool legal = true;
    unsigned length = 0;  // in moves, with the illegal one

    bool reaches(const Colouring& goal) const { return legal && goal.is_met_by(end); }
};

/// The one reader of moves. Throws if any of the text is not moves, even after an illegal one.
Replay replay(const Board& board, std::string_view text, Notation notation, Metric metric);

/// The same, but it also throws if one is illegal.
Path legal_path(const Board& board, std::string_view text, Notation notation, Metric metric);

/// `unsolvable`, `-1`, or a sentence such as `This puzzle is not solvable.`
bool claims_unsolvable(std::string_view text);

constexpr Notation other(Notation notation) {
    return notation == Notation::blank ? Notation::slidy : Notation::blank;
}

}  // namespace slidetb::core
