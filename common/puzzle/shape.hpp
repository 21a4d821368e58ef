#pragma once

#include <bitset>

#include "common/puzzle/move.hpp"

namespace slidetb::core {

/// A place on the board, counted row by row from 0.
using Cell = unsigned;

using CellFlags = std::bitset<Shape::max_cells>;

/// The cell's colour on a chessboard. Every move takes the blank to the other colour.
constexpr bool is_dark(Shape shape, Cell cell) {
    return (shape.row(cell) + shape.column(cell)) % 2 == 1;
}

/// What a move adds to the blank's cell. A negative step wraps around.
constexpr Cell step_of(Shape shape, Move move) {
    const Cell step = vertical(move) ? shape.columns : 1;
    return is_backward(move) ? 0 - step : step;
}

constexpr bool is_corner(Shape shape, Cell cell) {
    return shape.row(cell) % (shape.rows - 1) == 0 && shape.column(cell) % (shape.columns - 1) == 0;
}

/// The square board that has so many cells, if there is one.
constexpr std::optional<Shape> square_of(std::size_t cells) {
    for (unsigned side = Shape::min_side; side <= Shape::max_side; ++side) {
        if (std::size_t{side} * side == cells) return Shape{side, side};
    }
    return std::nullopt;
}

/// Why a shape is not valid, in the user's words.
std::string shape_fault(Shape shape);

/// Throws unless the sides are within the limits.
void require_valid(Shape shape);

}  // namespace slidetb::core
