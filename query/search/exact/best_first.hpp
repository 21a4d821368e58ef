#pragma once

#include "common/puzzle/colouring.hpp"
#include "query/search/exact/deadline.hpp"
#include "query/search/exact/found.hpp"

namespace slidetb::core {

/// The one best-first search: `bfs`, `dfs`, `astar` and `greedy` differ only in which node they
/// take from the frontier. A node is marked when it is put there, and tested when it is taken off.
/// The board is solvable, and a solution may have `most` moves.
Found best_first(const Colouring& goal, const Board& board, const Settings& settings,
                 MoveOrder order, unsigned most, Deadline& deadline);

}  // namespace slidetb::core
