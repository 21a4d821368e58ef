#pragma once

#include "common/index/stored_rows.hpp"
#include "common/system/pages.hpp"
#include "common/workers/workers.hpp"
#include "generator/sweep/rows.hpp"

namespace slidetb::core {

/// How a sweep over whole boards spreads by multi-tile moves. A run is a Shuffle repeated, so each
/// level gathers what is seen on every line into its first cell's row, and hands that back out.
///
/// The boards of a line that are reached first, along the other axis, are its best stops.
class RunSpread {
public:
    explicit RunSpread(const Rows& rows);

    void start_level(unsigned depth, const Word* seen, Workers& workers);
    bool reach(std::size_t at, bool any_unseen, Chunk& reached);
    void record(std::size_t at, const Chunk& fresh);

    /// A plane for each Axis: whether a board is among the best of its line. Each row is in the
    /// order of its line's first cell, so that a line's boards have the same place in theirs.
    Pages<Word> finish(Workers& workers);

private:
    /// The number of a row's or a chunk's counterpart in the axis's plane.
    std::size_t row_in(Axis axis, std::size_t row) const {
        return static_cast<std::size_t>(axis) * rows_.size() + row;
    }
    std::size_t chunk_in(Axis axis, std::size_t at) const {
        return row_in(axis, 0) * packing_.row_chunks + at;
    }
    std::size_t row_at(Axis axis, unsigned line, unsigned place) const;

    /// Calls `visit(axis, line)` on many threads. A line's rows then stay in one's cache.
    template <class Visit>
    void for_each_line(Workers& workers, Visit visit) const;

    /// Adds to the row at one place of a line what its neighbour by `move` has gained.
    void pull(Axis axis, unsigned line, unsigned place, Move move, Workers& workers);

    const Rows& rows_;
    Shape shape_;
    Packing packing_;
    // Each has a plane for each Axis.
    Pages<Word> on_seen_line_;
    Pages<Word> best_;
    std::vector<std::uint8_t> grew_;  // by chunk of `on_seen_line_`: since the last level
};

}  // namespace slidetb::core
