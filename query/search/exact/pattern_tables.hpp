#pragma once

#include <deque>
#include <map>

#include "common/tables/line_table.hpp"
#include "query/search/exact/partition_set.hpp"

// A database's pattern tables for one frame, in each metric. The database and the cache must
// outlive them.

namespace slidetb::core {

class PatternTables {
public:
    static constexpr TableKind kind = TableKind::pattern;

    /// Throws unless the tables partition the tiles.
    PatternTables(const Database& database, const Frame& frame, BlockCache& cache);
    PatternTables(const PatternTables&) = delete;
    PatternTables& operator=(const PatternTables&) = delete;

    static auto open(const Database& database, const Frame& frame, BlockCache& cache) {
        return std::make_shared<PatternTables>(database, frame, cache);
    }

    const Database& database() const { return database_; }
    std::vector<const PatternTable*> all() const;
    /// The file's first partitions and their mirror images, for a search that is too short to
    /// choose.
    const PartitionSet& usual() const { return usual_; }

private:
    const Database& database_;
    std::map<unsigned, PatternIndex> indexes_;  // by number of tiles
    std::deque<PatternTable> tables_;
    PartitionSet usual_;
};

struct LineTables {
    static constexpr TableKind kind = TableKind::pattern;

    static std::shared_ptr<LineTables> open(const Database& database, const Frame& frame,
                                            BlockCache& cache);

    std::deque<LineTable> all;
};

}  // namespace slidetb::core
