#pragma once

#include "common/puzzle/frame.hpp"
#include "query/search/deadline.hpp"
#include "query/search/found.hpp"

namespace slidetb::core {

// The textbook searches that remember every board they meet. Each takes a solvable board.

Found breadth_first(const Frame& frame, const Board& board, Deadline& deadline);
Found bidirectional(const Frame& frame, const Board& board, Deadline& deadline);
Found a_star(const Frame& frame, const Board& board, Heuristic heuristic, Deadline& deadline);

}  // namespace slidetb::core
