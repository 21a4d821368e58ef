#pragma once

#include <vector>

#include "common/puzzle/board.hpp"
#include "common/puzzle/symmetry.hpp"

namespace slidetb::core {

/// The puzzle that tables and searches work on: a shape at least as tall as it is wide, whose goal
/// has the tiles in reading order around a blank that symmetry can move to no earlier cell.
/// Every goal is one of these in disguise (see GoalMap).
struct Frame {
    Shape shape;
    Cell blank = 0;
    Metric metric = Metric::stm;

    /// The frame of the goals that have their blank in this cell.
    static Frame of(Shape shape, Cell blank, Metric metric = Metric::stm);

    constexpr Tile goal_tile(Cell cell) const {
        return static_cast<Tile>(cell == blank ? 0 : cell < blank ? cell + 1 : cell);
    }
    constexpr Cell goal_cell(Tile tile) const {
        return tile == 0 ? blank : tile <= blank ? tile - 1U : tile;
    }
    Board goal() const;

    /// A symmetry that keeps the goal's blank in place, if there is one: for choice, one that
    /// transposes.
    std::optional<Symmetry> mirror() const;

    /// Whether solvable boards with the blank in this cell have their tiles in an odd order.
    /// A horizontal move keeps the order; a vertical one carries a tile past columns − 1 others.
    constexpr bool odd_at(Cell cell) const {
        return (shape.columns - 1) * (shape.row(cell) + shape.row(blank)) % 2 == 1;
    }
    bool solvable(const Board& board) const;

    /// Whether every solution of a board with the blank in this cell has an odd number of slides.
    constexpr bool odd_distance(Cell cell) const {
        return is_dark(shape, cell) != is_dark(shape, blank);
    }

    // NOLINTNEXTLINE(modernize-use-nullptr): it takes the comparison's own 0 for a pointer
    friend constexpr auto operator<=>(const Frame&, const Frame&) = default;
};

/// The symmetry that stands the shape upright and takes the blank to the earliest cell.
Symmetry framing(Shape shape, Cell blank);

/// The frames that between them serve every goal of a shape.
std::vector<Frame> frames_of(Shape shape, Metric metric = Metric::stm);

}  // namespace slidetb::core
