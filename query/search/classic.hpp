#pragma once

#include "common/puzzle/frame.hpp"
#include "query/search/found.hpp"
#include "query/search/watch.hpp"

namespace slidetb::core {

// The textbook searches that remember every board they meet. Each takes a solvable board.

Found breadth_first(const Frame& frame, const Board& board, const Watch& watch);
Found bidirectional(const Frame& frame, const Board& board, const Watch& watch);
Found a_star(const Frame& frame, const Board& board, const Watch& watch);

}  // namespace slidetb::core
