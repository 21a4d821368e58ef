#pragma once

#include "query/tables/pattern_table.hpp"

namespace slidetb::core {

/// A database's pattern tables for one frame. Each tile is in exactly one of them, so their values
/// add up to a lower bound on a board's distance.
class Patterns {
public:
    static constexpr unsigned max_tables = max_table_cells / 2;

    /// Throws unless the tables partition the tiles. The database and cache must outlive this.
    Patterns(const Database& database, const Frame& frame, BlockCache& cache);
    Patterns(const Patterns&) = delete;
    Patterns& operator=(const Patterns&) = delete;

    const Frame& frame() const { return frame_; }
    std::span<const PatternTable> tables() const { return tables_; }

    Error damaged(std::string_view cause) const { return database_.damaged(cause); }

private:
    const Database& database_;
    Frame frame_;
    std::map<unsigned, PatternIndex> indexes_;  // by number of tiles
    std::vector<PatternTable> tables_;
};

}  // namespace slidetb::core
