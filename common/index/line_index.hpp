#pragma once

#include <vector>

#include "common/index/cell_set.hpp"

namespace slidetb::core {

/// Up to four colours for the cells of a board of up to 16, two bits each, with 0 for the blank.
using Reading = std::uint32_t;

constexpr unsigned colour_at(Reading reading, Cell cell) {
    return reading >> 2 * cell & 3U;
}

/// One of four colours for each tile.
struct FourColours {
    Reading goal = 0;  // read along the rows

    friend bool operator==(FourColours, FourColours) = default;
};

/// The direction in which a board is read: along its rows, or down its columns.
enum class Axis : std::uint8_t { rows, columns };

inline constexpr std::array both_axes{Axis::rows, Axis::columns};

constexpr Axis across(Axis axis) {
    return axis == Axis::rows ? Axis::columns : Axis::rows;
}
constexpr Axis axis_of(Move move) {
    return vertical(move) ? Axis::columns : Axis::rows;
}

/// A cell's place in that reading.
constexpr Cell place_along(Axis axis, Shape shape, Cell cell) {
    return axis == Axis::rows ? cell : shape.column(cell) * shape.rows + shape.row(cell);
}

/// Numbers the lines of a coloured board. A line is all the boards that one move along an axis can
/// reach. Read along that axis, their colours are in the same order, so a line is the blank's row
/// or column, and that order.
class LineIndex {
public:
    /// Where the blank is, for reading along one axis. A search works these out beforehand.
    struct Blank {
        Reading before = 0;       // the bits of the places before it
        std::uint32_t first = 0;  // the number of its row's, or column's, first line
    };

    static constexpr unsigned min_cells = 9;

    LineIndex(Shape shape, Cell goal_blank, FourColours colouring);

    std::uint32_t orders() const { return orders_; }
    std::uint32_t size() const { return orders_ * (shape_.rows + shape_.columns); }

    Blank blank(Axis axis, Cell cell) const {
        const unsigned line =
            axis == Axis::rows ? shape_.row(cell) : shape_.rows + shape_.column(cell);
        return {(Reading{1} << 2 * place_along(axis, shape_, cell)) - 1, line * orders_};
    }

    /// `board` is read along the blank's axis.
    std::uint32_t number(Reading board, Blank blank) const {
        const Reading order = (board & blank.before) | (board >> 2U & ~blank.before);
        return blank.first + by_high_[order >> low_bits] + by_low_[order & low_mask];
    }

    /// Every order, ascending, which is how they are numbered.
    std::vector<Reading> all_orders() const;

private:
    static constexpr unsigned low_bits = 14;
    static constexpr Reading low_mask = (Reading{1} << low_bits) - 1;

    /// The tiles of each colour, a byte each.
    using Counts = std::uint32_t;
    static Counts count(Reading order, unsigned tiles);

    Shape shape_;
    Counts counts_;
    unsigned high_tiles_;
    std::uint32_t orders_ = 0;
    // As in Layout: the first order with the same high tiles, plus the place among those.
    std::vector<std::uint32_t> by_high_;
    std::vector<std::uint16_t> by_low_;
};

}  // namespace slidetb::core
