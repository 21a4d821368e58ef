#pragma once

#include <deque>
#include <list>
#include <map>

#include "common/format/partitions.hpp"
#include "common/tables/colour_table.hpp"
#include "common/tables/pattern_table.hpp"

// A database's pattern tables for one frame, in each metric. The database and the cache must
// outlive them.

namespace slidetb::core {

/// Those that are part of a partition.
class Patterns {
public:
    static constexpr TableKind kind = TableKind::pattern;

    /// Throws unless the tables partition the tiles.
    Patterns(const Database& database, const Frame& frame, BlockCache& cache);
    Patterns(const Patterns&) = delete;
    Patterns& operator=(const Patterns&) = delete;

    static auto open(const Database& database, const Frame& frame, BlockCache& cache) {
        return std::make_shared<Patterns>(database, frame, cache);
    }

    const Database& database() const { return database_; }
    const Frame& frame() const { return frame_; }
    std::uint64_t entries() const { return entries_for(database_.tables(), frame_, kind); }
    const std::deque<PatternTable>& tables() const { return tables_; }
    std::span<const Partition> partitions() const { return partitions_; }

private:
    const Database& database_;
    Frame frame_;
    std::map<unsigned, PatternIndex> indexes_;  // by number of tiles
    std::deque<PatternTable> tables_;
    std::vector<Partition> partitions_;
};

struct ColourTables {
    static constexpr TableKind kind = TableKind::pattern;

    static std::shared_ptr<ColourTables> open(const Database& database, const Frame& frame,
                                              BlockCache& cache);

    std::list<ColourTable> all;
};

}  // namespace slidetb::core
