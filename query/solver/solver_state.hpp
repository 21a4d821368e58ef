#pragma once

#include "common/workers/workers.hpp"
#include "query/lookup/tablebase_state.hpp"
#include "query/search/exact/search.hpp"
#include "slidetb/solver.hpp"

namespace slidetb::core {

/// Throws if the settings may give a longer solution than the shortest.
void require_shortest(const Settings& settings, std::string_view what);
/// Throws if the settings may give a longer solution, or leave one unfound.
void require_exact(const Settings& settings, std::string_view what);

/// A Solver's settings, checked, and its threads. Safe to share between threads.
class SolverState {
public:
    /// Both must outlive it.
    SolverState(TablebaseState& tablebase, const Settings& given);

    /// Whether a goal's boards are looked up or searched is decided here, and nowhere else. A
    /// table's own solution need not be the first in an order, so it guides a search to that.
    bool looks_up(const GoalTables& goal) const {
        return uses_tables(settings.method) && !settings.order && goal.find_walker() != nullptr;
    }
    /// The settings' goal. Throws if it does not fit the shape.
    const GoalTables& goal(Shape shape) const;
    /// The settings' goal, or null if it does not fit the shape.
    const GoalTables* find_goal(Shape shape) const;

    std::unique_ptr<GoalTables> own_goal(const Goal& goal, Shape shape) const {
        return tablebase_.own(goal, shape, settings.metric, settings.method);
    }

    const Settings& settings;
    Workers workers;

private:
    TablebaseState& tablebase_;
    std::unique_ptr<GoalTables> given_goal_;
};

/// A problem's goal, and whether its board is to be looked up.
class Posed {
    std::unique_ptr<GoalTables> own_;

public:
    /// Throws if the goal does not fit the board's shape. The problem must outlive it.
    Posed(const SolverState& solver, const Problem& given)
        : own_(given.goal == nullptr ? nullptr : solver.own_goal(*given.goal, given.board.shape)),
          problem(given),
          goal(own_ ? *own_ : solver.goal(given.board.shape)),
          is_looked_up(solver.looks_up(goal)) {}

    /// Throws unless it is one of the goal's.
    Board board() const { return goal.goal().checked(problem.board); }

    const Problem& problem;
    const GoalTables& goal;
    const bool is_looked_up;
};

}  // namespace slidetb::core
