#pragma once

#include "common/system/pages.hpp"
#include "common/workers/workers.hpp"
#include "generator/progress.hpp"
#include "generator/sweep/rows.hpp"

namespace slidetb::core {

struct Depths {
    /// Enough to tell which way is closer: see `finish` in SlideSpread and RunSpread.
    Pages<Word> bits;

    /// Entries, by depth.
    std::vector<std::uint64_t> counts;

    /// By depth, for those with few entries: each one's row × `row_bits` + bit, in no set order.
    std::vector<std::vector<std::uint64_t>> rare;
};

/// A breadth-first search from the goal, sixty entries at a time. A depth is rare if it has fewer
/// than `rare_below` entries.
Depths sweep(const Rows& rows, std::uint64_t rare_below, Workers& workers,
             const StepReport& progress);

}  // namespace slidetb::core
