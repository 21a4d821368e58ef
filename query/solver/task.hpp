#pragma once

#include "query/solver/solver_state.hpp"

namespace slidetb::core {

/// Calls `visit(run, next, hinted)` for each move, until that returns false.
template <class Visit>
bool for_each_neighbour(const Board& board, Metric metric, Visit visit) {
    return for_each_move(board.shape(), board.blank(), metric, [&](Run run, Cell end) {
        Board next = board;
        next.play(run);
        return visit(run, next, HintedMove{run.letters(), board[end]});
    });
}

/// The searches for one board, under one deadline, which starts with the first. Its boards are as
/// the user has them.
class Task {
public:
    /// All four must outlive it. `own` is the goal as it was given, unless that is the settings'.
    /// The flag ends a whole batch.
    Task(SolverState& solver, const GoalTables& goal, const Goal* own = nullptr,
         const std::atomic<bool>* abandoned = nullptr)
        : solver_(solver),
          goal_(goal),
          given_(own != nullptr ? *own : solver.settings.goal),
          abandoned_(abandoned) {}

    Task(SolverState& solver, const Posed& posed, const std::atomic<bool>* abandoned = nullptr)
        : Task(solver, posed.goal, posed.problem.goal, abandoned) {}

    const GoalTables& goal() const { return goal_; }
    Metric metric() const { return goal_.metric(); }
    const Settings& settings() const { return solver_.settings; }
    Deadline& deadline();
    Search search();

    Solution solve(const Board& board);
    /// Within a deadline of its own, and starting from a solution if one is known.
    Solution solve_fast(const Board& board, Deadline& deadline, const std::optional<Path>& known);
    /// Visits each solution that is as short as `shortest`.
    Outcome solve_all(const Board& board, Solution shortest,
                      const std::function<bool(const Solution&)>& visit);
    /// The board must have a solution of `lengths.most` moves. Nothing if the deadline passes.
    std::optional<unsigned> distance(const Board& board, Lengths lengths);
    /// The board must be a move from one at the distance `other`. Nothing if the deadline passes.
    std::optional<unsigned> distance_beside(const Board& board, unsigned other);

    /// Says in a result why the deadline passed, and what is known.
    template <class Result>
    void give_up(Result& result) {
        const Error refusal = deadline().refusal();
        result.lower_bound = refusal.lower_bound();
        result.cause = refusal.what();
        result.remedy = refusal.remedy();
    }

private:
    Solution solution_of(const Found& found, Method method);
    Board framed(const Board& board) const { return goal_.map().to_frame(board.tiles()); }

    SolverState& solver_;
    const GoalTables& goal_;
    const Goal& given_;
    const std::atomic<bool>* abandoned_;
    std::optional<Deadline> deadline_;
};

}  // namespace slidetb::core
