#include "common/text/formatted.hpp"
#include "query/io/answer_text.hpp"
#include "query/solver/batch.hpp"

namespace slidetb {
namespace core {
namespace {

template <class Moves>
struct SolvingFor {
    using Result = Solution;

    template <class Visit>
    static void look_up(const Settings& settings, Lot& lot, Visit visit) {
        Solution solved;
        solved.metric = settings.metric;
        Solution none = solved;
        const Walk<Moves>* walk = lot.walk<Moves>();
        for (std::size_t i = 0; i < lot.size(); ++i) {
            const bool solvable = lot.ranked(i).solvable;
            if (solvable && walk->length <= settings.max_length.value_or(walk->length)) {
                set_solution(solved, lot.goal().map(), *walk++);
                visit(i, solved);
                continue;
            }
            none.status = solvable ? Status::none : Status::unsolvable;
            none.lower_bound = solvable ? walk++->length : 0;
            visit(i, none);
        }
    }

    static Solution search(Task& task, const Board& board, const Problem& /*problem*/) {
        Solution solution = task.solve(board);
        if constexpr (std::is_same_v<Moves, NoMoves>) solution.moves.clear();
        return solution;
    }
};

using Solving = SolvingFor<PackedMoves>;
using Labelling = SolvingFor<NoMoves>;

Solution improve(SolverState& solver, const Posed& posed, std::string_view moves) {
    const Board board = posed.board();
    Task task(solver, posed);
    const Notation notation = task.settings().notation;
    const Replay played = replay(board, moves, notation, task.metric());
    const Colouring& goal = task.goal().goal();
    if (played.reaches(goal)) {
        return posed.is_looked_up ? answer<Solving>(solver, posed)
                                  : task.solve_fast(board, task.deadline(), played.path);
    }
    const bool otherwise = solves_in(other(notation), board, goal, moves, task.metric());
    throw Error(Code::invalid,
                "the moves to improve do not solve the board" +
                    (played.legal ? "" : formatted(": move {} is illegal", played.length)),
                otherwise ? Remedy::other_notation : Remedy::none);
}

}  // namespace
}  // namespace core

std::optional<std::string> Tablebase::solve(const Board& board, const Settings& settings) const {
    // Making a Solver, or a whole Solution, takes longer than a look-up.
    core::SolverState solver(*state_, settings);
    const Problem problem{board};
    const core::Posed posed(solver, problem);
    if (posed.is_looked_up && !settings.max_length) return posed.goal.solution_of(problem.board);
    Solution solution = core::answer<core::Solving>(solver, posed);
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
    return core::answer<core::Solving>(*state_, {*state_, {board}});
}

Solution Solver::improve(BoardView board, std::string_view moves) const {
    if (state_->settings.method != Method::fast) {
        throw Error(Error::Code::invalid, "only the fast method improves a solution");
    }
    return core::improve(*state_, {*state_, {board}}, moves);
}

Outcome Solver::solve_all(const Problem& problem,
                          const std::function<bool(const Solution&)>& visit) const {
    core::require_shortest(state_->settings, "a list of all solutions");
    const core::Posed posed(*state_, problem);
    core::Task task(*state_, posed);
    Solution shortest = posed.is_looked_up ? core::answer<core::Solving>(*state_, posed)
                                           : task.solve(posed.board());
    if (shortest.status != Status::solved) return shortest;
    return task.solve_all(posed.board(), std::move(shortest), visit);
}

void Solver::solve_each(std::span<const Problem> problems, const Visit<Solution>& visit) const {
    core::Batch<core::Solving>(*state_, problems, visit).run();
}

void Solver::label_each(std::span<const Problem> problems, const Visit<Solution>& visit) const {
    core::Batch<core::Labelling>(*state_, problems, visit).run();
}

}  // namespace slidetb
