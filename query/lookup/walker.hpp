#pragma once

#include "common/puzzle/packed_moves.hpp"
#include "common/tables/move_table.hpp"

namespace slidetb::core {

/// Follows a move table from a board to the goal. Safe to share between threads.
class Walker {
public:
    using Entry = MoveIndex::Entry;

    static constexpr TableKind kind = TableKind::moves;

    /// For the database's move table of this frame. The database and the cache must outlive it.
    static std::shared_ptr<const Walker> open(const Database& database, const Frame& frame,
                                              BlockCache& cache);

    Walker() = default;
    Walker(const Walker&) = delete;
    Walker& operator=(const Walker&) = delete;
    virtual ~Walker() = default;

    virtual const MoveTable& table() const = 0;
    /// Replaces `moves` with a shortest solution.
    virtual void walk(Entry entry, PackedMoves& moves) const = 0;
    /// Asks memory for what `walk` will read first.
    virtual void prefetch(Entry /*entry*/) const {}

    unsigned distance(Entry entry) const;

protected:
    Error lost() const { return table().database().damaged("its moves do not lead to the goal"); }
};

}  // namespace slidetb::core
