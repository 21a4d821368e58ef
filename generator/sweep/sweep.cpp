#include "generator/sweep/sweep.hpp"

#include <bit>
#include <mutex>
#include <utility>

#include "common/error.hpp"
#include "common/system/avx2.hpp"

namespace slidetb::core {
namespace {

constexpr std::size_t words_per_task = std::size_t{1} << 15U;

/// Keeps in `reached` only the bits that are new, adds them to `seen`, and counts them.
unsigned keep_new(std::size_t words, Word* __restrict reached, Word* __restrict seen) {
    unsigned count = 0;
    for (std::size_t i = 0; i < words; ++i) {
        reached[i] &= ~seen[i];
        seen[i] |= reached[i];
        count += static_cast<unsigned>(std::popcount(reached[i]));
    }
    return count;
}

/// Every slide changes a row's colour, so a level writes the rows of one colour and reads those of
/// the other, and threads need no atomics. There is no frontier either: whatever touches a seen
/// entry, and is not seen itself, is at the new depth.
class Sweep {
public:
    Sweep(const Rows& rows, std::uint64_t rare_below)
        : rows_(rows),
          packing_(rows.packing()),
          rare_below_(rare_below),
          seen_(Pages<Word>::dense(rows.size() * packing_.row_words)),
          depths_{Pages<Word>::dense(seen_.size()), {1}, {{}}},
          missing_(rows.size() * packing_.row_chunks,
                   static_cast<std::uint16_t>(packing_.chunk_bits)),
          grew_(missing_.size()) {
        const std::size_t goal = rows.goal_row() * packing_.row_chunks;
        seen_[goal * packing_.chunk_words] = 1;
        --missing_[goal];
        grew_[goal] = 1;
        if (rare_below > 1) depths_.rare[0] = {goal * packing_.chunk_bits};
    }

    Depths run(Workers& workers, const StepReport& progress) && {
        const std::size_t task_chunks = words_per_task / packing_.chunk_words;
        const auto entries = static_cast<double>(rows_.size() * packing_.row_bits);
        for (std::uint64_t reached = 1;; reached += found_) {
            ++depth_;
            progress(concat("depth ", depth_), static_cast<double>(reached) / entries);
            found_ = 0;
            workers.for_each((missing_.size() + task_chunks - 1) / task_chunks,
                             [&](std::size_t task) {
                                 advance(task * task_chunks,
                                         std::min((task + 1) * task_chunks, missing_.size()));
                             });
            if (found_ == 0) return std::move(depths_);
            if (found_ >= rare_below_) listed_ = decltype(listed_)();  // and its memory
            depths_.counts.push_back(found_);
            depths_.rare.push_back(std::exchange(listed_, {}));
        }
    }

private:
    /// Takes some chunks, numbered through all rows, to the new depth.
    void advance(std::size_t begin, std::size_t end) {
        std::uint64_t found = 0;
        Chunk fresh;
        for (std::size_t at = begin; at < end; ++at) {
            const std::size_t row = packing_.row_chunks == 1 ? at : at / packing_.row_chunks;
            if (rows_.odd_depth(row) != (depth_ % 2 == 1)) continue;
            grew_[at] = 0;
            if (missing_[at] == 0 || !reach(row, at - row * packing_.row_chunks, fresh)) continue;

            const std::size_t words = packing_.chunk_words;
            const unsigned count =
                with_avx2([&] { return keep_new(words, fresh.data(), &seen_[at * words]); });
            if (count == 0) continue;
            grew_[at] = 1;
            missing_[at] = static_cast<std::uint16_t>(missing_[at] - count);
            if ((depth_ & 2U) != 0) {
                Word* bits = &depths_.bits[at * words];
                for (std::size_t i = 0; i < words; ++i) bits[i] |= fresh[i];
            }
            found += count;
            if (found_ + found < rare_below_) list(at, fresh);
        }
        found_ += found;
    }

    /// Finds the chunk's entries that touch a seen one. Returns false if none of them can be new.
    bool reach(std::size_t row, std::size_t chunk, Chunk& reached) const {
        bool any = false;
        for (const Rows::Link& link : rows_.links(row)) {
            const std::uint8_t* grew = &grew_[rows_.neighbour(row, link) * packing_.row_chunks];
            if (!rows_.shuffle(link).reads_any(chunk,
                                               [&](std::size_t i) { return grew[i] != 0; })) {
                continue;
            }
            if (!std::exchange(any, true)) std::fill_n(reached.begin(), packing_.chunk_words, 0);
            rows_.pull(seen_.data(), row, chunk, link, reached);
        }
        return any;
    }

    void list(std::size_t at, const Chunk& fresh) {
        const std::scoped_lock lock(listing_);
        for (std::size_t i = 0; i < packing_.chunk_words; ++i) {
            for (Word rest = fresh[i]; rest != 0; rest &= rest - 1) {
                listed_.push_back(at * packing_.chunk_bits + i * packing_.word_bits +
                                  static_cast<unsigned>(std::countr_zero(rest)));
            }
        }
    }

    const Rows& rows_;
    Packing packing_;
    std::uint64_t rare_below_;
    Pages<Word> seen_;
    Depths depths_;
    std::vector<std::uint16_t> missing_;  // by chunk: entries not yet seen
    std::vector<std::uint8_t> grew_;      // by chunk: whether its last level found any

    unsigned depth_ = 0;
    std::atomic<std::uint64_t> found_ = 0;
    std::mutex listing_;
    std::vector<std::uint64_t> listed_;
};

}  // namespace

Depths sweep(const Rows& rows, std::uint64_t rare_below, Workers& workers,
             const StepReport& progress) {
    return Sweep(rows, rare_below).run(workers, progress);
}

}  // namespace slidetb::core
