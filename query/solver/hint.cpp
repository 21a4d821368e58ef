#include "query/solver/batch.hpp"

namespace slidetb {
namespace core {
namespace {

/// A neighbour is at most one move closer or farther, which leaves little to search.
Hint exact_hint(Task& task, const Board& board) {
    const Solution solution = task.solve(board);
    Hint hint{solution};
    if (hint.status != Status::solved) return hint;
    task.deadline().settle(hint.length);

    const auto add = [&](Run /*run*/, const Board& next, HintedMove move) {
        const std::optional<unsigned> left = move.move == first_move(task.metric(), solution.moves)
                                                 ? hint.length - 1
                                                 : task.distance_beside(next, hint.length);
        move.left = left.value_or(0);
        hint.moves.push_back(std::move(move));
        return left.has_value();
    };
    if (for_each_neighbour(board, task.metric(), add)) return hint;
    hint = {{Status::gave_up}};
    task.give_up(hint);
    return hint;
}

/// The neighbours share the time. Each starts from the way back and the best solution so far.
Hint fast_hint(Task& task, const Board& board) {
    double waiting = 0;
    for_each_neighbour(board, task.metric(), [&](auto&&...) { return ++waiting > 0; });
    Deadline& deadline = task.deadline();
    deadline.settle(0);
    Hint hint{{Status::solved, UINT32_MAX, UINT32_MAX}};
    std::optional<Path> best;
    std::vector<unsigned> bounds;
    for_each_neighbour(board, task.metric(), [&](Run run, const Board& next, HintedMove move) {
        std::optional<Path> known = best;
        if (known) known->insert(known->begin(), run.tiles, opposite(run.move));
        Deadline share(deadline, deadline.left() / waiting--);
        const Solution solution = task.solve_fast(next, share, known);
        if (solution.length + 1 < hint.length) {
            best = path_of_letters(move.move + solution.moves);
        }
        hint.length = std::min(hint.length, solution.length + 1);
        hint.lower_bound = std::min(hint.lower_bound, solution.lower_bound + 1);
        move.left = solution.length;
        hint.moves.push_back(std::move(move));
        bounds.push_back(solution.lower_bound);
        return true;
    });
    // The board is at most a move closer than any neighbour.
    hint.lower_bound = std::max(hint.lower_bound + 1, std::ranges::max(bounds)) - 1;
    for (std::size_t i = 0; i < bounds.size(); ++i) {
        HintedMove& move = hint.moves[i];
        move.left = std::min(move.left, hint.length + 1);
        move.optimal = move.left == std::max(bounds[i], hint.lower_bound - 1);
    }
    return hint;
}

struct Hinting {
    using Result = Hint;

    /// Only the neighbours are walked, since the board is a move farther than the closest.
    template <class Visit>
    static void look_up(const Settings& settings, Lot& lot, Visit visit) {
        const GoalTables& goal = lot.goal();
        const Shape shape = goal.goal().shape();
        const MoveIndex::Entry home = goal.walker().table().index().goal();
        const std::size_t most = lot.size() * (shape.rows + shape.columns);
        const Walk<NoMoves>* walk = lot.walk<NoMoves>(most, [&](auto add) {
            const auto add_next = [&](Run /*run*/, Cell /*end*/, MoveIndex::Entry next) {
                add(next, true);
                return true;
            };
            for (std::size_t i = 0; i < lot.size(); ++i) {
                if (lot.ranked(i).solvable) goal.for_each_next(lot.ranked(i).entry, add_next);
            }
        });

        Hint hint;
        hint.fast = settings.method == Method::fast;
        for (std::size_t i = 0; i < lot.size(); ++i) {
            hint.moves.clear();
            const auto insert = [&](Run run, Cell end) {
                const auto place =
                    std::ranges::upper_bound(hint.moves, walk->length, {}, &HintedMove::left);
                hint.moves.insert(place,
                                  {run.letters(), lot.problem(i).board.cells[end], walk++->length});
                return true;
            };
            const auto [entry, is_board, solvable] = lot.ranked(i);
            if (solvable) {
                for_each_move(shape, goal.map().user_cell(entry.blank), goal.metric(), insert);
            }
            hint.status = solvable ? Status::solved : Status::unsolvable;
            hint.length = hint.lower_bound =
                solvable && entry != home ? hint.moves.front().left + 1 : 0;
            visit(i, hint);
        }
    }

    static Hint search(Task& task, const Board& board, const Problem& /*problem*/) {
        const bool fast = task.settings().method == Method::fast;
        Hint hint = fast && !task.goal().goal().is_met_by(board) && task.goal().solvable(board)
                        ? fast_hint(task, board)
                        : exact_hint(task, board);
        hint.fast = fast;
        std::ranges::stable_sort(hint.moves, {}, &HintedMove::left);
        return hint;
    }
};

void require_hinting(const Settings& settings) {
    if (settings.method != Method::fast) require_exact(settings, "a hint");
}

}  // namespace
}  // namespace core

Hint Solver::hint(BoardView board) const {
    core::require_hinting(state_->settings);
    return core::answer<core::Hinting>(*state_, {*state_, {board}});
}

void Solver::hint_each(std::span<const Problem> problems, const Visit<Hint>& visit) const {
    core::require_hinting(state_->settings);
    core::Batch<core::Hinting>(*state_, problems, visit).run();
}

}  // namespace slidetb
