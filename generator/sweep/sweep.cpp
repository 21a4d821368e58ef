#include "generator/sweep/sweep.hpp"

#include <bit>
#include <mutex>
#include <utility>

#include "common/system/avx2.hpp"
#include "common/text/formatted.hpp"
#include "generator/sweep/run_spread.hpp"
#include "generator/sweep/slide_spread.hpp"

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

/// There is no frontier: whatever touches a seen entry, and is not seen itself, is at the new
/// depth.
template <class Spread>
class Sweep {
public:
    Sweep(const Rows& rows, std::uint64_t rare_below)
        : rows_(rows),
          packing_(rows.packing()),
          rare_below_(rare_below),
          seen_(Pages<Word>(rows.size() * packing_.row_words, Paging::dense)),
          spread_(rows),
          depths_{{}, {1}, {{}}},
          missing_(rows.size() * packing_.row_chunks,
                   static_cast<std::uint16_t>(packing_.chunk_bits)) {
        const std::size_t goal = rows.goal_row() * packing_.row_chunks;
        seen_[goal * packing_.chunk_words] = 1;
        --missing_[goal];
        if (rare_below > 1) depths_.rare[0] = {goal * packing_.chunk_bits};
    }

    Depths run(Workers& workers, const StepReport& progress) && {
        const std::size_t task_chunks = words_per_task / packing_.chunk_words;
        const auto entries = static_cast<double>(rows_.size() * packing_.row_bits);
        for (std::uint64_t reached = 1;; reached += found_) {
            ++depth_;
            progress(formatted("depth {}", depth_), static_cast<double>(reached) / entries);
            found_ = 0;
            spread_.start_level(depth_, seen_.data(), workers);
            workers.for_each((missing_.size() + task_chunks - 1) / task_chunks,
                             [&](std::size_t task) {
                                 advance(task * task_chunks,
                                         std::min((task + 1) * task_chunks, missing_.size()));
                             });
            if (found_ == 0) break;
            if (found_ >= rare_below_) listed_ = decltype(listed_)();  // and its memory
            depths_.counts.push_back(found_);
            depths_.rare.push_back(std::exchange(listed_, {}));
        }
        depths_.bits = spread_.finish(workers);
        return std::move(depths_);
    }

private:
    /// Takes some chunks, numbered through all rows, to the new depth.
    void advance(std::size_t begin, std::size_t end) {
        std::uint64_t found = 0;
        Chunk fresh;
        for (std::size_t at = begin; at < end; ++at) {
            if (!spread_.reach(at, missing_[at] != 0, fresh)) continue;

            const std::size_t words = packing_.chunk_words;
            const unsigned count =
                with_avx2([&] { return keep_new(words, fresh.data(), &seen_[at * words]); });
            if (count == 0) continue;
            missing_[at] = static_cast<std::uint16_t>(missing_[at] - count);
            spread_.record(at, fresh);
            found += count;
            if (found_ + found < rare_below_) list(at, fresh);
        }
        found_ += found;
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
    Spread spread_;
    Depths depths_;
    std::vector<std::uint16_t> missing_;  // by chunk: entries not yet seen

    unsigned depth_ = 0;
    std::atomic<std::uint64_t> found_ = 0;
    std::mutex listing_;
    std::vector<std::uint64_t> listed_;
};

}  // namespace

Depths sweep(const Rows& rows, std::uint64_t rare_below, Workers& workers,
             const StepReport& progress) {
    return with_metric(rows.frame().metric, [&](auto rules) {
        using Spread = std::conditional_t<rules.has_runs, RunSpread, SlideSpread>;
        return Sweep<Spread>(rows, rare_below).run(workers, progress);
    });
}

}  // namespace slidetb::core
