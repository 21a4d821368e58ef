#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string>

#include "common/puzzle/metric.hpp"

namespace slidetb::core {

/// A tile's number, from 1. The blank is 0.
using Tile = std::uint8_t;

/// A shape that holds the blank and its tiles: each once, unless some are alike.
class Board {
public:
    Board() = default;

    /// Throws unless the shape is valid and the tiles fill it.
    Board(Shape shape, std::span<const Tile> tiles);
    explicit Board(BoardView board) : Board(board.shape, board.cells) {}

    /// A board whose numbers may repeat.
    static Board with_alike(BoardView board);

    operator BoardView() const { return {shape_, tiles()}; }

    /// Becomes the board with `tile_at(cell)` in each cell, unchecked. It works in place because
    /// a whole Board costs more to make than a small one takes to solve.
    template <class TileAt>
    void assign(Shape shape, TileAt tile_at) {
        Cell blank = 0;
        for (Cell cell = 0, cells = shape.cells(); cell < cells; ++cell) {
            const auto tile = static_cast<Tile>(tile_at(cell));
            tiles_[cell] = tile;
            blank += tile == 0 ? cell : 0;
        }
        shape_ = shape;
        blank_ = blank;
    }

    Shape shape() const { return shape_; }
    Cell blank() const { return blank_; }
    Tile operator[](Cell cell) const { return tiles_[cell]; }
    std::span<const Tile> tiles() const { return {tiles_.data(), shape_.cells()}; }

    /// Slides the tile at `from`, which must touch the blank, into the blank.
    void slide(Cell from) {
        tiles_[blank_] = tiles_[from];
        tiles_[from] = 0;
        blank_ = from;
    }

    /// Moves the blank. Returns false, and changes nothing, if it would leave the board.
    bool play(Move move) {
        const std::optional<Cell> from = shape_.neighbour(blank_, move);
        if (from) slide(*from);
        return from.has_value();
    }

    /// Plays the whole run, or returns false and plays none of it.
    bool play(Run run) {
        Cell end = blank_;
        for (unsigned i = 0; i < run.tiles; ++i) {
            const std::optional<Cell> next = shape_.neighbour(end, run.move);
            if (!next) return false;
            end = *next;
        }
        while (blank_ != end) slide(blank_ + step_of(shape_, run.move));
        return true;
    }

    friend bool operator==(const Board& a, const Board& b) {
        return a.shape_ == b.shape_ && std::ranges::equal(a.tiles(), b.tiles());
    }

private:
    Shape shape_;
    Cell blank_ = 0;
    std::array<Tile, Shape::max_cells> tiles_{};
};

/// Whether the numbers are 0 to size − 1 in some order.
template <class Number>
bool is_arrangement(std::span<const Number> numbers) {
    if (numbers.size() < 64) {
        std::uint64_t seen = 0;
        for (const Number n : numbers) seen |= std::uint64_t{1} << std::min<Number>(n, 63);
        return seen + 1 == std::uint64_t{1} << numbers.size();
    }
    std::array<bool, Shape::max_cells> seen{};
    for (const Number n : numbers) {
        if (n >= std::min(numbers.size(), seen.size()) || seen[n]) return false;
        seen[n] = true;
    }
    return true;
}

/// What keeps the numbers from being an arrangement, in the user's words.
std::string arrangement_fault(std::span<const unsigned> numbers);

/// Throws unless the shape is valid and the tiles fill it.
void require_board(Shape shape, std::span<const Tile> tiles);

}  // namespace slidetb::core
