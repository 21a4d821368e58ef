#include "query/solver/task.hpp"

#include "query/search/fast/anytime.hpp"
#include "query/search/fast/scout.hpp"

namespace slidetb::core {
namespace {

Solution looked_up(const Lookup& lookup, const Board& board) {
    Solution solution;
    walk_into(solution, lookup, lookup.rank(board.tiles().data()));
    return solution;
}

/// How `slidetb-gen` would write stronger tables than these, if it would.
Remedy stronger_than(Guide guide, const Frame& frame) {
    if (const auto* patterns = std::get_if<const Patterns*>(&guide)) {
        if ((*patterns)->database().name() == built_in_name) return Remedy::generate_table;
        const bool has_one_partition =
            (*patterns)->tables().size() == (*patterns)->usual().partitions().front().size();
        return frame.shape.cells() > 16 && has_one_partition ? Remedy::generate_large_table
                                                             : Remedy::none;
    }
    const bool has_none =
        guide == Guide() && frame.shape.cells() <= most_cells(TableKind::pattern, frame.metric);
    return has_none || std::holds_alternative<const DistanceTables*>(guide) ? Remedy::generate_table
                                                                            : Remedy::none;
}

}  // namespace

Deadline& Task::deadline() {
    return deadline_ ? *deadline_
                     : deadline_.emplace(settings(), given_, goal_.goal().shape(), abandoned_);
}

Search Task::search() {
    const Guide guide = guide_for(goal_, settings().method);
    if (uses_tables(settings().method)) deadline().suggest(stronger_than(guide, goal_.frame()));
    return {goal_,           guide,      settings(),
            solver_.workers, deadline(), settings().order.value_or(all_moves)};
}

Solution Task::solve(const Board& board) {
    if (!settings().part) return solve_whole_or_part(board);
    if (!goal_.goal().is_ordinary()) {
        throw Error(Code::invalid, "a part needs a goal with a cell for each tile");
    }
    Solution solution = solve_whole_or_part(board);
    solution.tables = search().digest(framed(board));
    return solution;
}

Solution Task::solve_whole_or_part(const Board& board) {
    // A table's own solution need not be the first in an order. That one it guides a search to.
    if (const auto lookup = solver_.lookup_for(goal_); lookup && !settings().order) {
        Solution solution = looked_up(*lookup, board);
        if (solution.length > most()) {
            solution = {{Status::none, 0, solution.length}, {}, Method::table, 0, 0, metric()};
        }
        return solution;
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
    return solution_of(exact.solve(start, {0, most()}), exact.method());
}

Solution Task::solve_fast(const Board& board, Deadline& deadline,
                          const std::optional<Path>& known) {
    if (const auto lookup = solver_.lookup_for(goal_)) return looked_up(*lookup, board);
    Search exact = search();
    const auto start = known ? std::optional(goal_.map().moves_to_frame(*known)) : std::nullopt;
    return solution_of(best_in_time(exact, framed(board), deadline, start), Method::fast);
}

Outcome Task::solve_all(const Board& board, const std::function<bool(const Solution&)>& visit) {
    Solution solution = solve(board);
    if (solution.status != Status::solved) return solution;
    const bool whole = search().all(framed(board), solution.length, [&](const Path& path) {
        solution.moves = letters_of(goal_.map().from_frame(path));
        return visit(solution);
    });
    if (!whole) {
        solution.status = Status::gave_up;
        give_up(solution);
    }
    return solution;
}

std::optional<unsigned> Task::distance(const Board& board, Lengths lengths) {
    if (const auto lookup = solver_.lookup_for(goal_)) {
        return lookup->walker().distance(lookup->rank(board.tiles().data()).entry);
    }
    return search().distance(framed(board), lengths);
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
    if (found.exhausted) {
        solution.status = Status::none;
        return solution;
    }
    if (!found.path) {
        solution.status = Status::gave_up;
        give_up(solution);
        return solution;
    }
    solution.moves = letters_of(goal_.map().from_frame(*found.path));
    solution.length = length_of(solution.metric, solution.moves);
    return solution;
}

}  // namespace slidetb::core
