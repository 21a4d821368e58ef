#pragma once

#include "common/format/catalog.hpp"
#include "common/index/rotation.hpp"

namespace slidetb::core {

/// Numbers a frame's solvable boards, by blank and then by rank, and follows moves between them.
class MoveIndex {
public:
    /// A solvable board: its blank, and the rank of its tiles read row by row.
    struct Entry {
        Cell blank = 0;
        Rank rank = 0;

        friend bool operator==(Entry, Entry) = default;
    };

    /// Not an optional, whose making would be a branch that no processor can predict.
    struct Lookup {
        Entry entry;
        bool solvable = false;
    };

    struct Exit {
        bool legal = false;
        Cell blank = 0;
        Rotation rotate;
        Move onward = Move::up;  // if it leads into a corner: the other way out
    };

    struct Blank {
        bool corner = false;
        bool odd = false;
        std::uint64_t first = 0;  // where its boards start among those with no corner's blank
        std::array<Exit, 4> exits;
    };

    explicit MoveIndex(const Frame& frame);

    std::uint64_t size() const { return row_size_ * cells_; }
    Entry goal() const { return {frame_.blank, 0}; }
    const Blank& blank(Cell cell) const { return blanks_[cell]; }

    /// The board that has `tile_at(cell)` in each cell.
    template <class TileAt>
    Lookup find(TileAt tile_at) const;
    Entry entry(const Board& solvable) const {
        return find([&](Cell cell) { return solvable[cell]; }).entry;
    }

    std::uint64_t number(Entry entry) const { return entry.blank * row_size_ + entry.rank / 2; }
    Entry entry(std::uint64_t number) const;
    Board board(Entry entry) const;

    /// The move must be legal.
    Entry after(Entry entry, Move move) const {
        const Exit& exit = blanks_[entry.blank].exits[code(move)];
        return {exit.blank, exit.rotate(entry.rank)};
    }

private:
    Frame frame_;
    unsigned cells_;
    std::uint64_t row_size_;
    std::vector<Blank> blanks_;
};

template <class TileAt>
MoveIndex::Lookup MoveIndex::find(TileAt tile_at) const {
    // Nibble t counts the tiles below t that are still to come, which is t's digit. Passing a tile
    // takes one from every nibble above its own. The blank is a digit of 0 in base 1.
    static constexpr auto nibbles_above = [] {
        std::array<std::uint64_t, max_move_table_cells> ones{};
        for (unsigned tile = 1; tile < ones.size(); ++tile) {
            ones[tile] = std::uint64_t{0x1111'1111'1111'1110} << 4 * tile;
        }
        return ones;
    }();
    static constexpr auto weights = [] {
        std::array<Rank, max_move_table_cells> factorials{};
        for (unsigned left = 1; left < factorials.size(); ++left) {
            factorials[left] = factorial(left - 1);
        }
        return factorials;
    }();
    std::uint64_t digits = 0xEDCB'A987'6543'2100;
    std::uint64_t inversions = 0;
    unsigned left = cells_ - 1;
    Entry entry;
    for (Cell cell = 0; cell < cells_; ++cell) {
        const Tile tile = tile_at(cell);
        const std::uint64_t digit = digits >> 4 * tile & 15U;
        digits -= nibbles_above[tile];
        inversions += digit;
        entry.rank += digit * weights[left];
        const unsigned is_tile = tile != 0 ? 1 : 0;
        left -= is_tile;
        entry.blank += (is_tile - 1) & cell;
    }
    return {entry, (inversions % 2 == 1) == blanks_[entry.blank].odd};
}

}  // namespace slidetb::core
