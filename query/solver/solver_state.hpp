#pragma once

#include "common/workers/workers.hpp"
#include "query/lookup/tablebase_state.hpp"
#include "query/search/exact/search.hpp"
#include "slidetb/solver.hpp"

namespace slidetb::core {

/// Throws if the settings may give a longer solution than the shortest.
void require_shortest(const Settings& settings, std::string_view what);
/// Or if they may give none.
void require_exact(const Settings& settings, std::string_view what);

/// A Solver's settings, checked, and its threads. Safe to share between threads.
class SolverState {
public:
    /// Both must outlive it.
    SolverState(TablebaseState& tablebase, const Settings& given);

    /// Whether a goal's boards are looked up is decided here, and nowhere else. Nothing means that
    /// they are searched.
    std::optional<Lookup> lookup_for(const GoalTables& goal) const {
        return uses_tables(settings.method) ? goal.find_lookup() : std::nullopt;
    }
    /// The settings' goal. Throws if it does not fit the shape.
    const GoalTables& goal(Shape shape) const;
    /// Or is null instead.
    const GoalTables* find_goal(Shape shape) const;

    /// Calls `use(goal, board)`, once the problem has passed its checks.
    template <class Use>
    auto with_goal(const Problem& problem, Use use) const {
        const auto with = [&](const GoalTables& tables) {
            return use(tables, tables.goal().checked(problem.board));
        };
        if (problem.goal == nullptr) return with(goal(problem.board.shape));
        return with({tablebase_.databases, colouring_of(*problem.goal, problem.board.shape),
                     settings.metric});
    }

    const Settings& settings;
    Workers workers;

private:
    TablebaseState& tablebase_;
    std::unique_ptr<GoalTables> given_goal_;
};

}  // namespace slidetb::core
