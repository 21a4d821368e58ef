#pragma once

#include <optional>

#include "common/index/rotation.hpp"
#include "common/system/pages.hpp"
#include "query/tables/stream.hpp"

namespace slidetb::core {

/// A move towards the goal for every solvable board of a frame. Safe to share between threads.
class MoveTable {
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

    /// All three must outlive the table.
    MoveTable(const Database& database, const TableHeader& header, BlockCache& cache);

    const TableHeader& header() const { return header_; }
    std::uint64_t size() const { return row_size_ * cells_; }

    /// The board that has `tile_at(cell)` in each cell.
    template <class TileAt>
    Lookup find(TileAt tile_at) const;

    /// Boards are numbered from 0 to `size()`, by blank and then by rank.
    std::uint64_t number(Entry entry) const { return entry.blank * row_size_ + entry.rank / 2; }
    Entry entry(std::uint64_t number) const;
    Board board(Entry entry) const;

    /// The move must be legal.
    Entry after(Entry entry, Move move) const {
        const Exit& exit = blanks_[entry.blank].exits[code(move)];
        return {exit.blank, exit.rotate(entry.rank)};
    }

    /// Nothing is stored for a blank in a corner.
    Move stored_move(Entry entry) const {
        const std::uint64_t at = blanks_[entry.blank].first + entry.rank / 2;
        return static_cast<Move>(moves_[at / 4] >> 2 * (at % 4) & 3U);
    }

    /// Replaces `moves` with a shortest solution.
    void solve(Entry entry, Moves& moves) const {
        const std::uint64_t known = recall(entry);
        if (known != 0) return moves.assign_packed(known);
        walk(entry, moves);
        if (solved_.size() > 0) remember(entry, moves.packed());
    }
    unsigned distance(Entry entry) const;
    /// Asks memory for what `solve` will read first.
    void prefetch(Entry entry) const {
        if (remembers()) __builtin_prefetch(&solved_[number(entry)]);
    }

    /// Whether the table lists the boards at this depth.
    bool rare(unsigned depth) const { return header_.counts[depth] < rare_below(size()); }
    Entry rare_entry(unsigned depth, std::uint64_t i) const;

    Error damaged(std::string_view cause) const { return database_.damaged(cause); }

private:
    struct Exit {
        bool legal = false;
        Cell blank = 0;
        Rotation rotate;
        Move onward = Move::up;  // if it leads into a corner: the other way out
    };
    struct Blank {
        bool corner = false;
        bool odd = false;
        std::uint64_t first = 0;  // where its boards start among the stored ones
        std::array<Exit, 4> exits;
    };

    static std::vector<Blank> plan_blanks(const Frame& frame);
    std::uint64_t rare_before(unsigned depth) const;
    /// For a few boards, touching that memory would cost more than it saves.
    bool remembers() const { return forgotten_.load(std::memory_order_relaxed) >= 256; }
    /// The packed solution of a board that has been walked before, or 0.
    std::uint64_t recall(Entry entry) const {
        return remembers() ? solved_[number(entry)].load(std::memory_order_relaxed) : 0;
    }
    void remember(Entry entry, std::uint64_t packed) const;
    void walk(Entry entry, Moves& moves) const;
    bool follow(Entry entry, Move move, unsigned most, Moves& moves) const;

    const Database& database_;
    const TableHeader& header_;
    unsigned cells_;
    std::uint64_t row_size_;
    std::vector<Blank> blanks_;
    Stream moves_;
    Stream rare_;
    // Where every solution fits a word, as on 3x3, a walk ends at any board solved before.
    Pages<std::atomic<std::uint64_t>> solved_;
    mutable std::atomic<unsigned> forgotten_ = 0;  // walks before it began to remember
};

template <class TileAt>
MoveTable::Lookup MoveTable::find(TileAt tile_at) const {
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
