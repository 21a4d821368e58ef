#pragma once

#include "query/solver/solver_state.hpp"

namespace slidetb::core {

/// The work on one board, under one deadline, which starts with its first search. Its boards are as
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

    const GoalTables& goal() const { return goal_; }
    Metric metric() const { return goal_.metric(); }
    const Settings& settings() const { return solver_.settings; }
    Deadline& deadline();
    Search search();

    Solution solve(const Board& board);
    /// Within a deadline of its own, and starting from a solution if one is known.
    Solution solve_fast(const Board& board, Deadline& deadline, const std::optional<Path>& known);
    Outcome solve_all(const Board& board, const std::function<bool(const Solution&)>& visit);
    /// Of a board that has a solution of `lengths.most` moves. Nothing if the deadline passes.
    std::optional<unsigned> distance(const Board& board, Lengths lengths);
    /// Likewise, of one that is a move from a board at this distance.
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
    Solution solve_whole_or_part(const Board& board);
    Solution solution_of(const Found& found, Method method);
    unsigned most() const { return settings().max_length.value_or(Lengths{}.most); }
    Board framed(const Board& board) const { return goal_.map().to_frame(board.tiles()); }

    SolverState& solver_;
    const GoalTables& goal_;
    const Goal& given_;
    const std::atomic<bool>* abandoned_;
    std::optional<Deadline> deadline_;
};

/// Returns `ask(task, board)`, once the problem has passed its checks.
template <class Ask>
auto with_task(SolverState& solver, const Problem& problem, Ask ask,
               const std::atomic<bool>* abandoned = nullptr) {
    return solver.with_goal(problem, [&](const GoalTables& goal, const Board& board) {
        Task task(solver, goal, problem.goal, abandoned);
        return ask(task, board);
    });
}

/// Sets only what a look-up decides, so that a batch can use one Solution for all of its boards.
inline void walk_into(Solution& solution, const Lookup& lookup, Ranked ranked) {
    PackedMoves::Letters room;
    solution.status = ranked.solvable ? Status::solved : Status::unsolvable;
    solution.metric = lookup.map().frame().metric;
    solution.moves.clear();
    if (ranked.solvable) solution.moves.append(lookup.walk(ranked.entry, room));
    solution.length = solution.lower_bound = length_of(solution.metric, solution.moves);
}

}  // namespace slidetb::core
