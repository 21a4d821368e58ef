#pragma once

#include "common/format/stored_rows.hpp"
#include "common/system/pages.hpp"
#include "common/system/workers.hpp"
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
    bool reach(std::size_t at, bool any_unseen, Chunk& reached) const;
    void record(std::size_t at, const Chunk& fresh) const;

    /// A plane for each Axis: whether a board is among the best of its line. Each row is in the
    /// order of its line's first cell, so that a line's boards have the same place in theirs.
    Pages<Word> finish(Workers& workers);

private:
    Word* plane(const Pages<Word>& planes, Axis axis) const {
        return &planes[static_cast<std::size_t>(axis) * plane_words_];
    }
    std::size_t row_at(Axis axis, unsigned line, unsigned place) const;

    /// For every line of the axis, sets the row at one place to `base`'s, if there is one, and what
    /// its neighbour by `move` has in `plane`.
    void pull(Word* plane, Axis axis, unsigned place, Move move, const Word* base,
              Workers& workers) const;
    void copy(const Word* from, unsigned from_place, Word* to, unsigned to_place, Axis axis) const;

    const Rows& rows_;
    Shape shape_;
    Packing packing_;
    std::size_t plane_words_;
    Pages<Word> on_seen_line_;  // by Axis
    Pages<Word> best_;          // by Axis
};

}  // namespace slidetb::core
