#pragma once

#include "query/lookup/walker.hpp"

namespace slidetb::core {

/// The walk for multi-tile moves: to the best stop of a row, then of a column, and so on.
class LineWalker final : public Walker {
public:
    LineWalker(const Database& database, const TableHeader& header, BlockCache& cache)
        : table_(database, header, cache) {}

    const MoveTable& table() const override { return table_; }

private:
    void walk_table(Entry entry, PackedMoves& moves) const override;
    bool follow(Entry entry, Axis axis, unsigned most, PackedMoves& moves) const;

    StopTable table_;
};

}  // namespace slidetb::core
