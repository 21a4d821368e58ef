#include "generator/plan/goal_plans.hpp"

#include "common/distances/coarser.hpp"
#include "common/puzzle/numberings.hpp"

namespace slidetb::core {
namespace {

Plan plan_within(const GoalMap& goal, double boards) {
    require_tabled(goal.frame(), TableKind::distances);
    const GoalColours colours = GoalColours::of(goal.target());
    const std::vector<GoalColours> tables = colourings_within(colours, boards);
    return {goal.frame(), {tables.begin(), tables.end()}, colours};
}

}  // namespace

std::vector<GoalMap> goals_to_generate(const Colouring& goal, Metric metric) {
    const GoalMap map(goal, metric);
    const Shape shape = goal.shape();
    if (goal.is_ordinary() || shape.cells() > most_cells(TableKind::pattern, metric) ||
        count_numberings(goal) > few_numberings ||
        GoalColours::of(map.target()).boards() <= GoalColours::most_without_budget) {
        return {map};
    }
    std::vector<GoalMap> ordinary;
    for (Cell cell = 0; cell < shape.cells(); ++cell) {
        if (goal.blank_may_end_in(cell)) {
            ordinary.emplace_back(Frame{shape, cell}.goal(), metric);
        }
    }
    return ordinary;
}

Plan default_plan(const GoalMap& goal) {
    return goal.goal().is_ordinary() ? default_plan(goal.frame())
                                     : plan_within(goal, GoalColours::most_without_budget);
}

std::vector<Plan> plans_by_size(const GoalMap& goal, std::uint64_t bytes) {
    if (goal.goal().is_ordinary()) return plans_by_size(goal.frame(), bytes);
    std::vector<Plan> plans;
    for (std::uint64_t boards = 1U << 12U; static_cast<double>(boards) <= GoalColours::most_boards;
         boards *= 2) {
        const Plan plan = plan_within(goal, static_cast<double>(boards));
        if (plans.empty() ||
            (plans.back().least_bytes() < plan.least_bytes() && plan.least_bytes() <= bytes)) {
            plans.push_back(plan);
        }
    }
    return plans;
}

}  // namespace slidetb::core
