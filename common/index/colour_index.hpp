#pragma once

#include <vector>

#include "common/puzzle/numberings.hpp"

namespace slidetb::core {

/// A Colouring in its frame, as a table keeps it. Colours count from 1, as they first appear.
struct GoalColours {
    /// Up to this, the orders of the tiles fit 32 bits.
    static constexpr double most_boards = 0x1p35;
    /// Past this, a goal gets a table of its own only from a budget.
    static constexpr double most_without_budget = 0x1p30;

    Shape shape;
    std::array<Tile, max_table_cells> cells{};  // with a 0 where the blank may be
    Tile blank = 0;                             // the colour of its other cells, if it has any

    /// The target must be small enough for tables.
    static GoalColours of(const Colouring& target);
    Colouring colouring() const;

    /// How many different boards these tiles make.
    double boards() const { return count_orders(std::span(cells).first(shape.cells())); }

    friend bool operator==(const GoalColours&, const GoalColours&) = default;
};

/// Numbers the boards of a goal with alike tiles: the rank of the tiles' order among all orders of
/// those colours, times the cells, plus the blank's cell.
///
/// The rank is a sum. At each place, every lower colour that is still to come would start so many
/// earlier orders, and that depends only on the tiles that are left.
class ColourIndex {
public:
    /// How many tiles of each colour are left, as the digits of one number.
    using Left = std::uint32_t;

    explicit ColourIndex(const GoalColours& goal);

    std::uint32_t orders() const { return orders_[all_]; }
    std::uint64_t size() const { return std::uint64_t{orders()} * cells_; }

    Left all() const { return all_; }
    Left without(Left left, Tile colour) const { return left - units_[colour]; }
    /// The orders of those tiles.
    std::uint32_t orders(Left left) const { return orders_[left]; }
    /// Those of them that start with a lower colour. One past the highest colour is allowed.
    std::uint32_t before(Left left, unsigned colour) const {
        return before_[left * width_ + colour];
    }

    /// `colours` are by tile.
    std::uint64_t entry(const Tile* board, const Tile* colours) const {
        std::uint32_t rank = 0;
        Left left = all_;
        Cell blank = 0;
        for (Cell cell = 0; cell < cells_; ++cell) {
            const Tile colour = colours[board[cell]];
            blank = colour == 0 ? cell : blank;
            rank += before(left, colour);
            left = without(left, colour);
        }
        return std::uint64_t{rank} * cells_ + blank;
    }

    /// An entry's board, in colours.
    Board board(Shape shape, std::uint64_t entry) const;

private:
    unsigned cells_;
    unsigned width_;
    Left all_ = 0;
    std::array<Left, max_table_cells> units_{};  // by colour; 0 for the blank
    std::vector<std::uint32_t> orders_;
    std::vector<std::uint32_t> before_;
};

}  // namespace slidetb::core
