#pragma once

#include <vector>

#include "common/index/line_index.hpp"
#include "common/puzzle/frame.hpp"

namespace slidetb::core {

/// A move table's entries come in rows, each with two bits for every board that has its blank in
/// one cell.
///
/// With single-tile moves, they name a move, and corners need none. With multi-tile moves, they say
/// where to stop along a line, which all of its boards can share, so only its first cell has a row.
/// A line of more than four cells has a second row, for the next digit in base 4.
struct StoredRow {
    Cell blank = 0;
    Axis axis = Axis::rows;
    unsigned digit = 0;
};

constexpr unsigned line_length(Shape shape, Axis axis) {
    return axis == Axis::rows ? shape.columns : shape.rows;
}

/// From a line's first cell to its last.
constexpr Move forwards(Axis axis) {
    return axis == Axis::rows ? Move::right : Move::down;
}

inline std::vector<StoredRow> stored_rows(const Frame& frame) {
    const Shape shape = frame.shape;
    std::vector<StoredRow> rows;
    for (Cell cell = 0; cell < shape.cells(); ++cell) {
        if (!has_runs(frame.metric) && !is_corner(shape, cell)) rows.push_back({cell});
        for (const Axis axis : both_axes) {
            if (!has_runs(frame.metric) || shape.neighbour(cell, opposite(forwards(axis)))) {
                continue;
            }
            rows.push_back({cell, axis, 0});
            if (line_length(shape, axis) > 4) rows.push_back({cell, axis, 1});
        }
    }
    return rows;
}

}  // namespace slidetb::core
