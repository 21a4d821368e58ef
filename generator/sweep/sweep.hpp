#pragma once

#include "common/system/pages.hpp"
#include "common/system/workers.hpp"
#include "generator/progress.hpp"
#include "generator/sweep/rows.hpp"

namespace slidetb::core {

struct Depths {
    /// Bit 1 of each entry's depth, row after row. Bit 0 follows from the row, and neighbours
    /// differ by exactly one, so this is enough to tell which of them are closer to the goal.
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
