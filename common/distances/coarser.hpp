#pragma once

#include "common/index/colour_index.hpp"

// A goal with too many boards for a table has coarser ones, which tell fewer colours apart. What
// meets the goal meets those, so their distances are lower bounds.
namespace slidetb::core {

/// The goal itself, if it has at most so many boards. Otherwise one or two that have a quarter as
/// many: with colours joined from the top down, and from left to right.
std::vector<GoalColours> colourings_within(const GoalColours& goal, double boards);

/// The coarse colour of each of the goal's, unless that is no coarser goal.
std::optional<Colouring::ByTile> coarsening(const GoalColours& goal, const GoalColours& coarse);

}  // namespace slidetb::core
