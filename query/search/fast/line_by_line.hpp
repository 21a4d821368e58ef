#pragma once

#include "common/puzzle/board.hpp"

namespace slidetb::core {

/// A long solution that takes no search and cannot fail: it brings the tiles home one at a time, in
/// the order of a Peeling. The board must be solvable. Once only `spare` cells are left, their
/// tiles stay in any order.
Path solve_line_by_line(const Board& board, const Board& goal, bool rows_first = true,
                        const CellFlags& spare = {});

/// Adds moves to a path, leaving out any two that undo each other.
void extend(Path& path, std::span<const Move> more);

}  // namespace slidetb::core
