#include "generator/plan/budget.hpp"

#include <utility>

namespace slidetb::core {

Budget::Budget(std::span<const GoalMap> goals, std::uint64_t bytes) {
    struct Step {
        bool is_for_patterns;
        std::uint64_t size;
        Upgrade upgrade;
    };
    std::vector<Step> steps;
    std::uint64_t total = 0;
    for (const GoalMap& goal : goals) {
        const std::vector<Plan>& plans = plans_.emplace_back(plans_by_size(goal, bytes));
        total += plans.front().least_bytes();
        for (std::size_t i = 1; i < plans.size(); ++i) {
            steps.push_back(
                {!plans[i].is_move_table(), plans[i].least_bytes(), {plans_.size() - 1, i}});
        }
    }
    std::ranges::stable_sort(
        steps, {}, [](const Step& step) { return std::pair(step.is_for_patterns, step.size); });
    for (const Step& step : steps) {
        const std::uint64_t before = plans()[step.upgrade.frame].least_bytes();
        if (step.size <= before || total - before + step.size > bytes) continue;
        total += step.size - before;
        upgrades_.push_back(step.upgrade);
    }
}

std::vector<Plan> Budget::plans() const {
    std::vector<Plan> plans;
    plans.reserve(plans_.size());
    for (const std::vector<Plan>& own : plans_) plans.push_back(own.front());
    for (const auto [frame, plan] : upgrades_) plans[frame] = plans_[frame][plan];
    return plans;
}

bool Budget::step_down() {
    if (upgrades_.empty()) return false;
    Upgrade& last = upgrades_.back();
    const auto is_lower = [&](Upgrade other) {
        return other.frame == last.frame && other.plan + 1 == last.plan;
    };
    // A move table that turns out too large gives way to its frame's strongest patterns.
    if (last.plan > 1 && std::ranges::none_of(upgrades_, is_lower)) {
        --last.plan;
    } else {
        upgrades_.pop_back();
    }
    return true;
}

}  // namespace slidetb::core
