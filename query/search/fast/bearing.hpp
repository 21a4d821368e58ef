#pragma once

#include <cstdlib>

#include "common/puzzle/shape.hpp"

namespace slidetb::core {

/// A number of cells in the direction that the blank moves, and across it.
struct Offset {
    int ahead;
    int aside;

    constexpr Offset mirrored() const { return {ahead, -aside}; }

    constexpr bool is_diagonal() const { return ahead != 0 && aside != 0; }

    /// Where it leads from a cell, as seen along a move. Nothing if that is off the board.
    constexpr std::optional<Cell> from(Shape shape, Cell cell, Move move) const {
        const int along = is_backward(move) ? -ahead : ahead;
        const unsigned row =
            shape.row(cell) + static_cast<unsigned>(vertical(move) ? along : aside);
        const unsigned column =
            shape.column(cell) + static_cast<unsigned>(vertical(move) ? aside : along);
        if (row >= shape.rows || column >= shape.columns) return std::nullopt;
        return row * shape.columns + column;
    }

    /// Mirrored and turned so that a neighbour on this side is at {1, 0} or {1, 1}.
    constexpr Offset facing(Offset side) const {
        const Offset flipped{side.ahead < 0 ? -ahead : ahead, side.aside < 0 ? -aside : aside};
        return side.ahead == 0 ? Offset{flipped.aside, flipped.ahead} : flipped;
    }

    bool operator==(const Offset&) const = default;
};

/// Roughly where a tile's home lies from it: on each axis, which way, and whether it is no cell
/// away, one, two to three, or more.
using Bearing = std::uint8_t;

constexpr Bearing no_tile = 7 * 7;  // the blank, or a cell off the board
constexpr Bearing spare_tile = no_tile + 1;
constexpr std::size_t bearings = spare_tile + 1;

inline Bearing bearing_of(Offset home) {
    const auto grade = [](int cells) {
        const int size = std::abs(cells) < 2 ? std::abs(cells) : std::abs(cells) < 4 ? 2 : 3;
        return 3 + (cells < 0 ? -size : size);
    };
    return static_cast<Bearing>(7 * grade(home.ahead) + grade(home.aside));
}

/// What a bearing becomes when `turn` is applied to every Offset.
template <class Turn>
std::array<Bearing, bearings> turned_bearings(Turn turn) {
    std::array<Bearing, bearings> turned{};
    for (int bearing = 0; bearing < no_tile; ++bearing) {
        const Offset grades = turn(Offset{bearing / 7 - 3, bearing % 7 - 3});
        turned[static_cast<std::size_t>(bearing)] =
            static_cast<Bearing>(7 * (grades.ahead + 3) + grades.aside + 3);
    }
    turned[no_tile] = no_tile;
    turned[spare_tile] = spare_tile;
    return turned;
}

}  // namespace slidetb::core
