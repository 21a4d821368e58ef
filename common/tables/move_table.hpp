#pragma once

#include "common/index/move_index.hpp"
#include "common/tables/stream.hpp"

namespace slidetb::core {

/// Two bits towards the goal for every solvable board of a frame. What they say depends on the
/// metric. Safe to share between threads.
class MoveTable {
public:
    using Entry = MoveIndex::Entry;

    /// All three must outlive the table.
    MoveTable(const Database& database, const TableHeader& header, BlockCache& cache)
        : database_(database),
          header_(header),
          index_(header.frame),
          digits_(database, header.entries, (index_.stored_entries() + 3) / 4, cache) {}

    const Database& database() const { return database_; }
    const TableHeader& header() const { return header_; }
    const MoveIndex& index() const { return index_; }
    /// Four entries to a byte, the first in its lowest bits.
    const Stream& digits() const { return digits_; }

    /// For single-tile moves: the one to the board's parent, which is one closer to the goal.
    /// Nothing is stored for a blank in a corner.
    Move parent_move(Entry entry) const {
        return static_cast<Move>(digit(index_.blank(entry.blank).first[0] + entry.rank / 2));
    }

    /// For multi-tile moves: how far from the first cell of its row, or column, the blank is best
    /// placed.
    unsigned best_stop(Entry entry, Axis axis) const;

private:
    unsigned digit(std::uint64_t at) const { return digits_[at / 4] >> 2 * (at % 4) & 3U; }

    const Database& database_;
    const TableHeader& header_;
    MoveIndex index_;
    Stream digits_;
};

}  // namespace slidetb::core
