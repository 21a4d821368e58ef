#pragma once

#include "common/puzzle/board.hpp"

namespace slidetb::core {

/// The one kind of goal: each tile has a colour, and each cell wants one. In an ordinary goal, no
/// two tiles share a colour. Free cells all want one colour, which the blank has too if it may end
/// there.
class Colouring {
public:
    using ByTile = std::array<Tile, Shape::max_cells>;

    /// A tile's colour is its number.
    Colouring(const Board& example, Tile blank_colour = 0);
    /// The blank's colour is 0, unless some tile has it too.
    Colouring(const Board& example, const ByTile& colours);

    /// One of the boards that meet it.
    const Board& example() const { return example_; }
    Shape shape() const { return example_.shape(); }

    Tile colour(Tile tile) const { return colours_[tile]; }
    Tile wanted(Cell cell) const { return colours_[example_[cell]]; }
    /// How many cells want a colour.
    unsigned count(Tile colour) const;

    bool is_ordinary() const { return is_ordinary_; }
    bool blank_is_free() const { return colours_[0] != 0; }
    bool blank_may_end_in(Cell cell) const { return wanted(cell) == colours_[0]; }

    bool is_met_by(const Board& board) const {
        for (Cell cell = 0; cell < shape().cells(); ++cell) {
            if (colours_[board[cell]] != wanted(cell)) return false;
        }
        return true;
    }

    /// Throws, naming a tile, unless the board has the same tiles as the example.
    Board checked(BoardView board) const;

    /// The path from a board, up to where it first meets this goal.
    Path until_met(Board board, Path path) const;

    friend bool operator==(const Colouring&, const Colouring&) = default;

private:
    Board example_;
    ByTile colours_;
    bool is_ordinary_ = true;
};

/// What the lengths of a board's solutions differ by. A blank that is free may end on either colour
/// of a chessboard.
inline unsigned stride_of(const Colouring& goal, Metric metric) {
    return goal.blank_is_free() ? 1 : stride(metric);
}

}  // namespace slidetb::core
