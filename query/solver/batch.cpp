#include "query/solver/batch.hpp"

#include "common/system/avx2.hpp"

namespace slidetb::core {

std::optional<Lookup> shared_lookup(const SolverState& solver, const Problem& problem) {
    const GoalTables* goal = solver.find_goal(problem.board.shape);
    if (goal == nullptr || problem.goal != nullptr || solver.settings.order ||
        solver.settings.max_length) {
        return std::nullopt;
    }
    return solver.lookup_for(*goal);
}

bool is_instant(const SolverState& solver, const Problem& problem) {
    return problem.board.shape.cells() <= 9 && shared_lookup(solver, {problem.board});
}

/// A few boards at a time, so that their waits for memory overlap.
std::size_t look_up_while_possible(const SolverState& solver, std::span<const Problem> problems,
                                   std::size_t begin, const Solver::Visit<Solution>& visit) {
    const std::optional<Lookup> lookup = shared_lookup(solver, problems[begin]);
    if (!lookup) return begin;
    const Shape shape = problems[begin].board.shape;
    Solution solution;
    std::array<Ranked, 32> ranked;
    const auto answer_lot = [&, table = *lookup](std::span<const Problem> lot) {
        std::size_t count = 0;
        for (const auto& [board, goal, answer] : lot) {
            if (board.shape != shape || board.cells.size() != shape.cells() || goal != nullptr) {
                break;
            }
            ranked[count] = table.rank(board.cells.data());
            if (!ranked[count].is_board) break;
            ++count;
        }
        for (std::size_t i = 0; i < count; ++i) {
            walk_into(solution, table, ranked[i]);
            visit(begin + i, solution);
        }
        return count;
    };
    for (std::size_t count = ranked.size(); count == ranked.size(); begin += count) {
        const auto lot = problems.subspan(begin, std::min(ranked.size(), problems.size() - begin));
        count = with_avx2([&] { return answer_lot(lot); });  // ranking is mostly shifts
    }
    return begin;
}

}  // namespace slidetb::core
