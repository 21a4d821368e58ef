#include "common/text/formatted.hpp"
#include "query/io/move_text.hpp"
#include "query/solver/batch.hpp"

namespace slidetb {
namespace core {
namespace {

Solution improve(Task& task, const Board& board, std::string_view moves) {
    const Notation notation = task.settings().notation;
    const Replay played = replay(board, moves, notation, task.metric());
    const Colouring& goal = task.goal().goal();
    if (played.reaches(goal)) return task.solve_fast(board, task.deadline(), played.path);
    const bool otherwise = replay(board, moves, other(notation), task.metric()).reaches(goal);
    throw Error(Code::invalid,
                "the moves to improve do not solve the board" +
                    (played.legal ? "" : formatted(": move {} is illegal", played.length)),
                otherwise ? Remedy::other_notation : Remedy::none);
}

Solution solve(SolverState& solver, BoardView view) {
    return with_task(solver, {view},
                     [](Task& task, const Board& board) { return task.solve(board); });
}

}  // namespace
}  // namespace core

std::optional<std::string> Tablebase::solve(const Board& board, const Settings& settings) const {
    // Making a Solver, or a whole Solution, takes longer than a look-up.
    core::SolverState solver(*state_, settings);
    if (core::shared_lookup(solver, {board})) return solver.goal(board.shape()).look_up(board);
    Solution solution = core::solve(solver, board);
    solution.throw_if_refused();
    if (solution.status != Status::solved) return std::nullopt;
    return std::move(solution.moves);
}

std::optional<unsigned> Tablebase::distance(const Board& board, const Settings& settings) const {
    core::require_shortest(settings, "a distance");
    const std::optional<std::string> moves = solve(board, settings);
    return moves ? std::optional(core::length_of(settings.metric, *moves)) : std::nullopt;
}

std::optional<char> Tablebase::next_move(const Board& board, const Settings& settings) const {
    const std::optional<std::string> moves = solve(board, settings);
    return moves && !moves->empty() ? std::optional(moves->front()) : std::nullopt;
}

Solver::Solver(const Tablebase& tablebase, Settings settings) {
    struct Owner {
        Owner(Tablebase shared, Settings given)
            : tablebase(std::move(shared)),
              settings(std::move(given)),
              state(*tablebase.state_, settings) {}

        Tablebase tablebase;
        Settings settings;
        core::SolverState state;
    };
    const auto owner = std::make_shared<Owner>(tablebase, std::move(settings));
    state_ = {owner, &owner->state};
}

Solution Solver::solve(BoardView board) const {
    return core::solve(*state_, board);
}

Solution Solver::improve(BoardView board, std::string_view moves) const {
    if (state_->settings.method != Method::fast) {
        throw Error(Error::Code::invalid, "only the fast method improves a solution");
    }
    return with_task(*state_, {board}, [&](core::Task& task, const core::Board& checked) {
        return core::improve(task, checked, moves);
    });
}

Outcome Solver::solve_all(const Problem& problem,
                          const std::function<bool(const Solution&)>& visit) const {
    core::require_shortest(state_->settings, "a list of all solutions");
    return with_task(*state_, problem, [&](core::Task& task, const core::Board& board) {
        return task.solve_all(board, visit);
    });
}

void Solver::solve_each(std::span<const Problem> problems, const Visit<Solution>& visit) const {
    core::Batch(*state_, problems, visit,
                [](core::Task& task, const core::Board& board, const Problem&) {
                    return task.solve(board);
                })
        .run();
}

}  // namespace slidetb
