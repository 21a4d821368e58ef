#pragma once

#include "common/index/move_index.hpp"
#include "common/tables/stream.hpp"

namespace slidetb::core {

/// A move table's lists of the boards at distances that hold too few to find by chance.
class RareBoards {
public:
    /// All three must outlive it.
    RareBoards(const Database& database, const TableHeader& header, BlockCache& cache);

    bool lists(unsigned depth) const { return header_.counts[depth] < rare_below(boards_); }

    /// In the table's MoveIndex.
    std::uint64_t number(unsigned depth, std::uint64_t i) const;

private:
    std::uint64_t listed_before(unsigned depth) const;

    const Database& database_;
    const TableHeader& header_;
    std::uint64_t boards_;
    Stream numbers_;
};

}  // namespace slidetb::core
