#pragma once

#include "common/index/pattern_index.hpp"
#include "common/tables/stream.hpp"

namespace slidetb::core {

/// For each arrangement of some tiles and each region that the blank can be in, bit 1 of a value:
/// how many slides of those tiles it takes to bring them home. Safe to share between threads.
class PatternTable {
public:
    /// All four must outlive the table.
    PatternTable(const Database& database, const TableHeader& header, const PatternIndex& index,
                 BlockCache& cache);

    const TableHeader& header() const { return header_; }
    const PatternIndex& index() const { return index_; }

    /// Of a board, given as the goal cell of what stands in each cell.
    Arrangement arrangement(std::span<const Cell> homes) const;

    bool bit(std::uint64_t entry) const { return (bits_[entry / 8] >> entry % 8 & 1U) != 0; }
    Stream::Fetcher fetcher() const { return Stream::Fetcher(bits_); }

    /// The value of an entry that is one slide from one with `value`. One more and one less differ
    /// in bit 1.
    unsigned value_beside(unsigned value, std::uint64_t entry) const {
        return value + 2 * (((value - 1) >> 1U & 1U) ^ (bit(entry) ? 1U : 0U)) - 1;
    }

    /// Of such a board. It is found by walking down to the goal.
    unsigned value(std::span<const Cell> homes, Cell blank) const;

private:
    const Database& database_;
    const TableHeader& header_;
    CellSet tracked_;
    const PatternIndex& index_;
    Stream bits_;
};

}  // namespace slidetb::core
