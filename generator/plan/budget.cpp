#include "generator/plan/budget.hpp"

#include <utility>

namespace slidetb::core {

Budget::Budget(std::span<const GoalMap> goals, std::uint64_t bytes) {
    struct Step {
        std::uint64_t size;
        std::uint64_t added;
        std::size_t frame;
    };
    std::vector<Step> steps;
    std::uint64_t total = 0;
    for (const GoalMap& goal : goals) {
        const std::vector<Plan>& plans = plans_.emplace_back(plans_by_size(goal, bytes));
        std::uint64_t size = plans.front().least_bytes();
        total += size;
        for (const Plan& plan : std::span(plans).subspan(1)) {
            const std::uint64_t before = std::exchange(size, plan.least_bytes());
            steps.push_back({size, size - before, plans_.size() - 1});
        }
    }
    std::ranges::stable_sort(steps, {}, &Step::size);
    std::vector<bool> stuck(goals.size());
    for (const Step& step : steps) {
        stuck[step.frame] = stuck[step.frame] || total + step.added > bytes;
        if (stuck[step.frame]) continue;
        total += step.added;
        upgrades_.push_back(step.frame);
    }
}

std::vector<Plan> Budget::plans() const {
    std::vector<Plan> plans;
    for (std::size_t frame = 0; frame < plans_.size(); ++frame) {
        plans.push_back(
            plans_[frame][static_cast<std::size_t>(std::ranges::count(upgrades_, frame))]);
    }
    return plans;
}

bool Budget::step_down() {
    if (upgrades_.empty()) return false;
    upgrades_.pop_back();
    return true;
}

}  // namespace slidetb::core
