#pragma once

#include "common/puzzle/colouring.hpp"
#include "query/search/exact/deadline.hpp"
#include "query/search/exact/found.hpp"

namespace slidetb::core {

/// Breadth-first search from both ends. The board is solvable, and a solution may have `most`
/// moves.
Found bidirectional(const Colouring& goal, Metric metric, const Board& board, unsigned most,
                    Deadline& deadline);

}  // namespace slidetb::core
