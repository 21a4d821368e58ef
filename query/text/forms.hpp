#pragma once

#include <string>

#include "common/puzzle/board.hpp"
#include "common/puzzle/moves.hpp"

namespace slidetb::core {

// Ways to write a board or a solution. The moves must be legal on the board.

/// The tiles that slide: `7 8`.
std::string tiles_text(Board board, const Moves& moves);

/// Where the tiles go, with repeat counts: `rr` is `L2`.
std::string slidy_text(const Moves& moves);

/// The board, and then each step, as grids with an empty line between them.
std::string drawing(Board board, const Moves& moves, bool colour);

/// `[[1,2],[3,0]]`
std::string json_rows(const Board& board);

/// Any bytes as a JSON string.
std::string json_string(std::string_view text);

}  // namespace slidetb::core
