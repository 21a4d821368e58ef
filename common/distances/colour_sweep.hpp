#pragma once

#include "common/distances/distance_table.hpp"
#include "common/workers/workers.hpp"

namespace slidetb::core {

/// The most memory that a sweep of this goal takes.
std::uint64_t sweep_bytes(const GoalColours& goal);

/// Is asked before each level, and many times a second, with the depth and the share that is done.
using GoOn = std::function<bool(unsigned, double)>;

/// A breadth-first search from every board that meets the goal. Nothing if it is not to go on.
std::optional<SweptDistances> sweep_colours(const GoalColours& goal, Metric metric,
                                            Workers& workers, const GoOn& go_on);

/// By distance: the entries of its boards, in order, or none if there are too many.
using ListedLevels = std::vector<std::vector<std::uint64_t>>;

/// Searches from the goal as far as the distance `last`, and lists the boards.
std::optional<ListedLevels> list_levels(const GoalColours& goal, Metric metric,
                                        std::uint64_t most_boards, unsigned last, Workers& workers,
                                        const GoOn& go_on);

}  // namespace slidetb::core
