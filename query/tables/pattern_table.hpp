#pragma once

#include "query/tables/pattern_index.hpp"
#include "query/tables/stream.hpp"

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

    Arrangement arrangement(const Board& board) const;

    bool bit(std::uint64_t entry) const { return (bits_[entry / 8] >> entry % 8 & 1U) != 0; }
    void prefetch(std::uint64_t entry) const { __builtin_prefetch(bits_.find(entry / 8)); }

    /// Whether an entry's value is one below `neighbours`, that of an entry a slide away. If not,
    /// it is one above, and those two differ in bit 1.
    bool lower(std::uint64_t entry, unsigned neighbours) const {
        return bit(entry) == (((neighbours - 1) & 2U) != 0);
    }

    /// Found by walking down to the goal.
    unsigned value(Arrangement at, Cell blank) const;

    Error damaged(std::string_view cause) const { return database_.damaged(cause); }

private:
    const Database& database_;
    const TableHeader& header_;
    const PatternIndex& index_;
    Stream bits_;
};

}  // namespace slidetb::core
