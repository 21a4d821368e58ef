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
    unsigned length = 0;        // in moves, with the illegal one
    bool is_one_board = false;  // whether the text was

    bool reaches(const Colouring& goal) const { return legal && goal.is_met_by(end); }
};

/// Text that is nothing but moves, or a path of boards. Throws if any of it is not, even after an
/// illegal move.
Replay replay_moves(const Board& board, std::string_view text, Notation notation, Metric metric);

/// The same for bare letters, as nearly every answer is, but quicker. Nothing for any other text.
std::optional<Replay> replay_letters(const Board& board, std::string_view text, Notation notation,
                                     Metric metric);

/// The first number that is said to be a count of moves, as in `(2 moves)`.
std::optional<unsigned> stated_length(std::string_view text);
/// Throws if they are legal, and have another length.
void require_length(const Replay& played, std::optional<unsigned> length);

/// Whether the text starts as `Step 1:` does.
bool starts_with_step(std::string_view text);

/// Letters as `L2`, where the tiles go.
std::string slidy_text(std::string_view letters);

constexpr Notation other(Notation notation) {
    return notation == Notation::blank ? Notation::slidy : Notation::blank;
}

}  // namespace slidetb::core
