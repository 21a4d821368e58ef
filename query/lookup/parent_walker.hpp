#pragma once

#include "query/lookup/solution_memo.hpp"
#include "query/lookup/walker.hpp"

namespace slidetb::core {

/// The walk for single-tile moves: from parent to parent.
class ParentWalker final : public Walker {
public:
    ParentWalker(const Database& database, const TableHeader& header, BlockCache& cache)
        : Walker(&solutions_), table_(database, header, cache), solutions_(table_) {}

    const MoveTable& table() const override { return table_; }

private:
    void walk_table(Entry entry, PackedMoves& moves) const override;
    bool follow(Entry entry, Move move, unsigned most, PackedMoves& moves) const;
    bool leave_corner(Entry entry, PackedMoves& moves) const;

    ParentTable table_;
    SolutionMemo solutions_;
};

}  // namespace slidetb::core
