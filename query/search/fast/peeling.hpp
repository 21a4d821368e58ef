#pragma once

#include "common/puzzle/board.hpp"

namespace slidetb::core {

/// The order in which people solve a puzzle: take the outer line off the longer side of what is
/// left, far from the goal's blank, until that is 2x2. With the blank at the bottom right of 3x4:
///
///     0 1 1 1      Each cell shows its line.
///     0 2 3 3
///     0 2 3 .
struct Peeling {
    struct Line {
        unsigned begin;  // in `cells`
        unsigned end;
        Move inward;
    };

    /// `rows_first` settles which line goes when what is left is square.
    Peeling(Shape shape, Cell blank, bool rows_first = true);

    std::vector<Cell> cells;  // all but the blank's; in a line, the farthest from it first
    std::vector<Line> lines;  // the last has the three cells of the 2x2, its far corner first
};

}  // namespace slidetb::core
