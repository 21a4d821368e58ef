#pragma once

#include <deque>
#include <list>
#include <map>

#include "common/tables/colour_table.hpp"
#include "query/search/exact/pattern_set.hpp"

// A database's pattern tables for one frame, in each metric. The database and the cache must
// outlive them.

namespace slidetb::core {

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
    std::span<const PatternTable* const> tables() const { return listed_; }
    /// The file's first partitions and their mirror images, for a search that is too short to
    /// choose.
    const PatternSet& usual() const { return usual_; }

private:
    const Database& database_;
    std::map<unsigned, PatternIndex> indexes_;  // by number of tiles
    std::deque<PatternTable> tables_;
    std::vector<const PatternTable*> listed_;
    PatternSet usual_;
};

struct ColourTables {
    static constexpr TableKind kind = TableKind::pattern;

    static std::shared_ptr<ColourTables> open(const Database& database, const Frame& frame,
                                              BlockCache& cache);

    std::list<ColourTable> all;
};

}  // namespace slidetb::core
