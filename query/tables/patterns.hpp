#pragma once

#include <deque>

#include "common/format/partitions.hpp"
#include "query/tables/pattern_table.hpp"

namespace slidetb::core {

/// A database's pattern tables for one frame: those that are part of a partition.
class Patterns {
public:
    /// Throws unless the tables partition the tiles. The database and cache must outlive this.
    Patterns(const Database& database, const Frame& frame, BlockCache& cache);
    Patterns(const Patterns&) = delete;
    Patterns& operator=(const Patterns&) = delete;

    const Frame& frame() const { return frame_; }
    const std::deque<PatternTable>& tables() const { return tables_; }

    std::span<const Partition> partitions() const { return partitions_; }

    /// Hears that searches are about to generate so many more nodes. Once that makes it worth the
    /// copy, and if there is memory to spare, the tables move to huge pages.
    void expect(std::uint64_t nodes) const;

    Error damaged(std::string_view cause) const { return database_.damaged(cause); }

private:
    const Database& database_;
    Frame frame_;
    std::map<unsigned, PatternIndex> indexes_;  // by number of tiles
    std::deque<PatternTable> tables_;
    std::vector<Partition> partitions_;
    std::uint64_t bytes_ = 0;
    mutable std::atomic<std::uint64_t> nodes_ = 0;
};

}  // namespace slidetb::core
