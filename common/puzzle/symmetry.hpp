#pragma once

#include <array>

#include "common/puzzle/shape.hpp"

namespace slidetb::core {

/// One of the eight ways to turn a board over: first the transposition, then the flips.
struct Symmetry {
    bool transpose = false;
    bool flip_rows = false;
    bool flip_columns = false;

    constexpr Shape operator()(Shape shape) const {
        return transpose ? Shape{shape.columns, shape.rows} : shape;
    }

    /// Where a cell of a board of this shape ends up.
    constexpr Cell operator()(Shape shape, Cell cell) const {
        const Shape image = (*this)(shape);
        const unsigned row = transpose ? shape.column(cell) : shape.row(cell);
        const unsigned column = transpose ? shape.row(cell) : shape.column(cell);
        return (flip_rows ? image.rows - 1 - row : row) * image.columns +
               (flip_columns ? image.columns - 1 - column : column);
    }

    constexpr Move operator()(Move move) const {
        const Move turned = transpose ? static_cast<Move>(code(move) ^ 2U) : move;
        return (vertical(turned) ? flip_rows : flip_columns) ? opposite(turned) : turned;
    }

    /// This symmetry's place in `all_symmetries`.
    constexpr std::size_t number() const {
        return (transpose ? 4U : 0U) + (flip_rows ? 2U : 0U) + (flip_columns ? 1U : 0U);
    }

    constexpr Symmetry inverse() const {
        return transpose ? Symmetry{true, flip_columns, flip_rows} : *this;
    }
};

/// The identity first, and those that transpose last.
inline constexpr std::array<Symmetry, 8> all_symmetries{{{false, false, false},
                                                         {false, false, true},
                                                         {false, true, false},
                                                         {false, true, true},
                                                         {true, false, false},
                                                         {true, false, true},
                                                         {true, true, false},
                                                         {true, true, true}}};

}  // namespace slidetb::core
