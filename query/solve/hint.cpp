#include "query/solve/answers.hpp"

namespace slidetb::core {
namespace {

/// Calls `visit(run, next, hinted)` for each legal move, until it returns false.
template <class Visit>
bool for_each_neighbour(const Board& board, Metric metric, Visit visit) {
    const Shape shape = board.shape();
    for (const Move move : all_moves) {
        Board next = board;
        for (Run run{move, 1}; run.tiles <= longest_run(metric, shape, move) && next.play(move);
             ++run.tiles) {
            if (!visit(run, next, HintedMove{run.letters(), board[next.blank()]})) return false;
        }
    }
    return true;
}

/// A neighbour is at most one move closer or farther, which leaves little to search.
Hint exact_hint(Search& search, const Board& board) {
    const Solution solution = solve(search, board);
    Hint hint{solution};
    if (hint.status != Status::solved) return hint;
    search.deadline().settle(hint.length);

    const auto add = [&](Run /*run*/, const Board& next, HintedMove move) {
        std::optional<unsigned> left = hint.length == 0 ? 1 : hint.length - 1;
        if (hint.length > 0 && move.move != first_move(search.metric(), solution.moves)) {
            left = search.distance(search.puzzle().map().to_frame(next.tiles()),
                                   {*left, hint.length + 1});
        }
        move.left = left.value_or(0);
        hint.moves.push_back(std::move(move));
        return left.has_value();
    };
    if (for_each_neighbour(board, search.metric(), add)) return hint;
    hint = {{Status::gave_up}};
    search.give_up(hint);
    return hint;
}

/// The neighbours share the time. Each starts from the way back and the best solution so far.
Hint fast_hint(Search& search, const Board& board) {
    double waiting = 0;
    for_each_neighbour(board, search.metric(), [&](auto&&...) { return ++waiting > 0; });
    Deadline& deadline = search.deadline();
    deadline.settle(0);
    Hint hint{{Status::solved, UINT32_MAX, UINT32_MAX}};
    std::optional<Path> best;
    std::vector<unsigned> bounds;
    for_each_neighbour(board, search.metric(), [&](Run run, const Board& next, HintedMove move) {
        std::optional<Path> known = best;
        if (known) known->insert(known->begin(), run.tiles, opposite(run.move));
        Deadline share(deadline, deadline.left() / waiting--);
        const Solution solution = solve_fast(search, next, share, known);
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

}  // namespace

Hint hint(Search& search, const Board& board) {
    const Board& goal = search.puzzle().goal();
    const bool fast = search.settings().method == Method::fast;
    Hint hint = fast && board != goal && search.puzzle().solvable(board)
                    ? fast_hint(search, board)
                    : exact_hint(search, board);
    hint.fast = fast;
    std::ranges::stable_sort(hint.moves, {}, &HintedMove::left);
    return hint;
}

}  // namespace slidetb::core
