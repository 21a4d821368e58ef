#pragma once

#include "query/lookup/solution_memo.hpp"

namespace slidetb::core {

/// Follows a move table from a board to the goal. Safe to share between threads.
class Walker {
public:
    using Entry = MoveIndex::Entry;

    static constexpr TableKind kind = TableKind::moves;

    /// For the database's move table of this frame. The database and the cache must outlive it.
    static std::shared_ptr<const Walker> open(const Database& database, const Frame& frame,
                                              BlockCache& cache);

    Walker(const Walker&) = delete;
    Walker& operator=(const Walker&) = delete;
    virtual ~Walker() = default;

    virtual const MoveTable& table() const = 0;
    /// Replaces `moves` with a shortest solution.
    void walk(Entry entry, PackedMoves& moves) const {
        if (memo_ == nullptr || !memo_->recall(entry, moves)) walk_table(entry, moves);
    }
    /// Asks memory for what `walk` will read first.
    void prefetch(Entry entry) const {
        if (memo_ != nullptr) memo_->prefetch(entry);
    }

    unsigned distance(Entry entry) const;

protected:
    explicit Walker(const SolutionMemo* memo = nullptr) : memo_(memo) {}

    Error lost() const { return table().database().damaged("its moves do not lead to the goal"); }

private:
    virtual void walk_table(Entry entry, PackedMoves& moves) const = 0;

    const SolutionMemo* memo_;
};

}  // namespace slidetb::core
