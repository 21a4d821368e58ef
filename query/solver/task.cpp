#include "query/solver/task.hpp"

#include "query/search/fast/anytime.hpp"
#include "query/search/fast/scout.hpp"

namespace slidetb::core {

Deadline& Task::deadline() {
    return deadline_ ? *deadline_
                     : deadline_.emplace(settings(), given_, goal_.goal().shape(), abandoned_);
}

Search Task::search() {
    GuidePointer guide = guide_for(goal_, settings().method);
    deadline().suggest(guide->remedy());
    return {goal_, std::move(guide), settings(), solver_.workers,
            settings().order.value_or(all_moves)};
}

Solution Task::solve(const Board& board) {
    if (settings().part && !goal_.goal().is_ordinary()) {
        throw Error(Code::invalid, "a part needs a goal with a cell for each tile");
    }
    if (!goal_.solvable(board)) {
        Solution none{{Status::unsolvable}};
        none.metric = metric();
        return none;
    }
    if (settings().method == Method::fast) return solve_fast(board, deadline(), {});
    Search exact = search();
    const Board start = framed(board);
    exact.set_scout(beam_scout(start, exact.goal().example(), solver_.workers, deadline()));
    const Lengths lengths{0, settings().max_length.value_or(Lengths{}.most)};
    return solution_of(exact.solve(start, lengths, deadline()), exact.method());
}

Solution Task::solve_fast(const Board& board, Deadline& deadline,
                          const std::optional<Path>& known) {
    Search exact = search();
    const auto start = known ? std::optional(goal_.map().moves_to_frame(*known)) : std::nullopt;
    return solution_of(best_in_time(exact, framed(board), deadline, start), Method::fast);
}

Outcome Task::solve_all(const Board& board, Solution shortest,
                        const std::function<bool(const Solution&)>& visit) {
    const auto show = [&](const Path& path) {
        shortest.moves = letters_of(goal_.map().from_frame(path));
        return visit(shortest);
    };
    if (!search().solve_all(framed(board), shortest.length, show, deadline())) {
        shortest.status = Status::gave_up;
        give_up(shortest);
    }
    return shortest;
}

std::optional<unsigned> Task::distance(const Board& board, Lengths lengths) {
    return search().distance(framed(board), lengths, deadline());
}

std::optional<unsigned> Task::distance_beside(const Board& board, unsigned other) {
    if (goal_.goal().is_met_by(board)) return 0;
    return distance(board, {other == 0 ? 1 : other - 1, other + 1});
}

Solution Task::solution_of(const Found& found, Method method) {
    Solution solution{{},
                      {},
                      method,
                      found.nodes.expanded,
                      found.nodes.generated,
                      metric(),
                      found.nodes.deepest,
                      found.nodes.frontier,
                      deadline().spent()};
    solution.lower_bound = found.lower_bound;
    if (found.solved()) {
        solution.moves = letters_of(goal_.map().from_frame(found.path));
        solution.length = length_of(solution.metric, solution.moves);
    } else if (found.ending == Ending::exhausted) {
        solution.status = Status::none;
    } else {
        solution.status = Status::gave_up;
        give_up(solution);
    }
    return solution;
}

}  // namespace slidetb::core
