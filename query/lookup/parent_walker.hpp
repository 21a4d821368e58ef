#pragma once

#include "query/lookup/solution_memo.hpp"
#include "query/lookup/walker.hpp"

namespace slidetb::core {

/// The walk for single-tile moves: from parent to parent.
class ParentWalker final : public Walker {
public:
    ParentWalker(const Database& database, const TableHeader& header, BlockCache& cache)
        : table_(database, header, cache), memo_(table_) {}

    const MoveTable& table() const override { return table_; }
    void walk(Entry entry, PackedMoves& moves) const override;
    void prefetch(Entry entry) const override { memo_.prefetch(entry); }

private:
    bool follow(Entry entry, Move move, unsigned most, PackedMoves& moves) const;
    bool leave_corner(Entry entry, PackedMoves& moves) const;

    ParentTable table_;
    SolutionMemo memo_;
};

}  // namespace slidetb::core
