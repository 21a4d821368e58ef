#pragma once

#include "common/index/line_index.hpp"
#include "common/tables/stream.hpp"

namespace slidetb::core {

/// A pattern for the multi-tile metric, in which values do not add, since one move can shift
/// several groups. So it tracks all tiles, but only by their colours. For each line it holds the
/// fewest moves that solve the colours from the best board on it. Safe to share between threads.
class LineTable {
public:
    static constexpr unsigned max_per_frame = 4;

    /// All three must outlive the table.
    LineTable(const Database& database, const TableHeader& header, BlockCache& cache)
        : database_(database),
          header_(header),
          index_(header.frame.shape, header.frame.blank, header.colouring()),
          values_(database, header.entries, index_.size(), cache) {}

    const Database& database() const { return database_; }
    const TableHeader& header() const { return header_; }
    const LineIndex& index() const { return index_; }
    unsigned value(std::uint32_t line) const { return values_[line]; }
    Stream::Fetcher fetcher() const { return Stream::Fetcher(values_); }

    Error damaged(const std::string& cause) const { return database_.damaged(cause); }

private:
    const Database& database_;
    const TableHeader& header_;
    LineIndex index_;
    Stream values_;
};

}  // namespace slidetb::core
