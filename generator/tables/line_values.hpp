#pragma once

#include "common/index/line_index.hpp"
#include "common/puzzle/frame.hpp"
#include "common/system/pages.hpp"
#include "common/workers/workers.hpp"
#include "generator/progress.hpp"

namespace slidetb::core {

struct LineValues {
    Pages<std::uint8_t> values;         // by line
    std::vector<std::uint64_t> counts;  // lines, by value
};

/// A breadth-first search over lines, from the two through the goal. Alike tiles have no Cantor
/// rank, so the sweep cannot do this.
LineValues line_values(const Frame& frame, FourColours colouring, Workers& workers,
                       const StepReport& progress);

}  // namespace slidetb::core
