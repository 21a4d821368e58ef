#pragma once

#include <compare>
#include <iosfwd>
#include <optional>
#include <string>

#include "common/puzzle/move.hpp"

namespace slidetb::core {

/// A place on the board, counted row by row from 0.
using Cell = unsigned;

struct Shape {
    static constexpr unsigned min_side = 2;
    static constexpr unsigned max_side = 16;
    static constexpr unsigned max_cells = max_side * max_side;

    unsigned rows = 0;
    unsigned columns = 0;

    constexpr bool valid() const {
        return min_side <= rows && rows <= max_side && min_side <= columns && columns <= max_side;
    }
    constexpr unsigned cells() const { return rows * columns; }
    constexpr unsigned row(Cell cell) const { return cell / columns; }
    constexpr unsigned column(Cell cell) const { return cell % columns; }

    /// The cell's colour on a chessboard. Every move takes the blank to the other colour.
    constexpr bool dark(Cell cell) const { return (row(cell) + column(cell)) % 2 == 1; }

    constexpr bool corner(Cell cell) const {
        return row(cell) % (rows - 1) == 0 && column(cell) % (columns - 1) == 0;
    }

    constexpr std::optional<Cell> neighbour(Cell cell, Move move) const {
        if (move == Move::up && row(cell) > 0) return cell - columns;
        if (move == Move::down && row(cell) + 1 < rows) return cell + columns;
        if (move == Move::left && column(cell) > 0) return cell - 1;
        if (move == Move::right && column(cell) + 1 < columns) return cell + 1;
        return std::nullopt;
    }

    // NOLINTNEXTLINE(modernize-use-nullptr): it takes the comparison's own 0 for a pointer
    friend constexpr auto operator<=>(Shape, Shape) = default;
};

/// Why a shape is not valid, in the user's words.
std::string shape_fault(Shape shape);

/// Throws unless the sides are within the limits.
void require_valid(Shape shape);

/// Writes `RxC`.
std::ostream& operator<<(std::ostream& out, Shape shape);

}  // namespace slidetb::core
