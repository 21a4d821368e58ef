#pragma once

#include "common/puzzle/colouring.hpp"

namespace slidetb::core {

/// A solvable board and a goal that meets a colouring, both with a number for each tile.
struct Matching {
    /// Gives each tile a cell of its colour, as near as it can. An ordinary goal stays as it is.
    Matching(const Board& coloured, const Colouring& colouring);

    Board board;
    Board goal;
    /// If most tiles have one colour: the cells that want it. They are right once all others are.
    CellFlags spare{};
};

}  // namespace slidetb::core
