#pragma once

#include "query/tables/move_index.hpp"
#include "query/tables/solution_memo.hpp"
#include "query/tables/stream.hpp"

namespace slidetb::core {

/// A move towards the goal for every solvable board of a frame. Safe to share between threads.
class MoveTable {
public:
    using Entry = MoveIndex::Entry;

    /// All three must outlive the table.
    MoveTable(const Database& database, const TableHeader& header, BlockCache& cache);

    const TableHeader& header() const { return header_; }
    const MoveIndex& index() const { return index_; }

    /// With single-tile moves. Nothing is stored for a blank in a corner.
    Move stored_move(Entry entry) const {
        return static_cast<Move>(digit(index_.blank(entry.blank).first[0] + entry.rank / 2));
    }

    /// With multi-tile moves: how far from its line's first cell the blank is best placed.
    unsigned stored_stop(Entry entry, Axis axis) const;

    /// Replaces `moves` with a shortest solution.
    void solve(Entry entry, PackedMoves& moves) const {
        const std::uint64_t known = memo_.recall(index_.number(entry));
        known != 0 ? moves.assign(known) : walk(entry, moves);
    }
    unsigned distance(Entry entry) const;

    /// Asks memory for what `solve` will read first.
    void prefetch(Entry entry) const { memo_.prefetch(index_.number(entry)); }

    Error damaged(std::string_view cause) const { return database_.damaged(cause); }

private:
    unsigned digit(std::uint64_t at) const { return moves_[at / 4] >> 2 * (at % 4) & 3U; }
    void walk(Entry entry, PackedMoves& moves) const;
    void walk_lines(Entry entry, PackedMoves& moves) const;
    bool follow_lines(Entry entry, Axis axis, unsigned most, PackedMoves& moves) const;
    bool follow(Entry entry, Move move, unsigned most, PackedMoves& moves) const;
    void solve_every_board(std::uint64_t* words) const;

    const Database& database_;
    const TableHeader& header_;
    MoveIndex index_;
    Stream moves_;
    SolutionMemo memo_;
};

}  // namespace slidetb::core
