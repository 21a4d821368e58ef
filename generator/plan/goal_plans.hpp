#pragma once

#include "common/puzzle/goal_map.hpp"
#include "generator/plan/plan.hpp"

// The plans for any goal: those of its frame if it is ordinary, and distance tables if not.
namespace slidetb::core {

/// The goals whose tables serve this one. That is itself, unless it has too many boards and few
/// ways to number its alike tiles: then it is searched as those ordinary goals.
std::vector<GoalMap> goals_to_generate(const Colouring& goal, Metric metric);

Plan default_plan(const GoalMap& goal);
std::vector<Plan> plans_by_size(const GoalMap& goal, std::uint64_t bytes);

}  // namespace slidetb::core
