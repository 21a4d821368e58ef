#pragma once

#include "common/distances/distance_table.hpp"
#include "common/workers/workers.hpp"

namespace slidetb::core {

/// The most memory that a sweep of this goal takes.
std::uint64_t sweep_bytes(const GoalColours& goal);

/// A breadth-first search from every board that meets the goal. Before each level, and many times a
/// second, it asks `go_on` with the depth and the share that is done. On false, it returns nothing.
std::optional<SweptDistances> sweep_colours(const GoalColours& goal, Metric metric,
                                            Workers& workers,
                                            const std::function<bool(unsigned, double)>& go_on);

}  // namespace slidetb::core
