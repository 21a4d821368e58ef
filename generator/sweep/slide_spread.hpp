#pragma once

#include <utility>

#include "common/system/pages.hpp"
#include "common/workers/workers.hpp"
#include "generator/sweep/rows.hpp"

namespace slidetb::core {

/// How a sweep spreads by single-tile moves. Every slide changes a row's colour, so a level writes
/// the rows of one colour and reads those of the other, and threads need no atomics.
class SlideSpread {
public:
    explicit SlideSpread(const Rows& rows)
        : rows_(rows),
          packing_(rows.packing()),
          bits_(Pages<Word>(rows.size() * packing_.row_words, Paging::dense)),
          grew_(rows.size() * packing_.row_chunks) {
        grew_[rows.goal_row() * packing_.row_chunks] = 1;
    }

    void start_level(unsigned depth, const Word* seen, Workers& /*workers*/) {
        depth_ = depth;
        seen_ = seen;
    }

    /// Finds a chunk's entries that touch a seen one. Returns false if none of them can be new.
    bool reach(std::size_t at, bool any_unseen, Chunk& reached) {
        const std::size_t row = packing_.row_chunks == 1 ? at : at / packing_.row_chunks;
        if (rows_.odd_depth(row) != (depth_ % 2 == 1)) return false;
        grew_[at] = 0;
        if (!any_unseen) return false;
        const std::size_t chunk = at - row * packing_.row_chunks;
        bool any = false;
        for (const Rows::Link& link : rows_.links(row)) {
            const std::uint8_t* grew = &grew_[rows_.neighbour(row, link) * packing_.row_chunks];
            if (!rows_.shuffle(link).reads_any(chunk,
                                               [&](std::size_t i) { return grew[i] != 0; })) {
                continue;
            }
            if (!std::exchange(any, true)) std::fill_n(reached.begin(), packing_.chunk_words, 0);
            rows_.pull(seen_, row, chunk, link, reached.data());
        }
        return any;
    }

    void record(std::size_t at, const Chunk& fresh) {
        grew_[at] = 1;
        if ((depth_ & 2U) == 0) return;
        const std::size_t words = packing_.chunk_words;
        Word* bits = &bits_[at * words];
        for (std::size_t i = 0; i < words; ++i) bits[i] |= fresh[i];
    }

    /// Bit 1 of each entry's depth. Bit 0 follows from the row, and neighbours differ by exactly
    /// one, so this is enough to tell which of them are closer to the goal.
    Pages<Word> finish(Workers& /*workers*/) { return std::move(bits_); }

private:
    const Rows& rows_;
    Packing packing_;
    Pages<Word> bits_;
    std::vector<std::uint8_t> grew_;  // by chunk: whether its last level found any
    unsigned depth_ = 0;
    const Word* seen_ = nullptr;
};

}  // namespace slidetb::core
