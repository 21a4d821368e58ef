#include "query/solve/answers.hpp"

namespace slidetb::core {
namespace {

/// A neighbour is one move closer or one farther, so a single bound settles it.
Hint exact_hint(Search& search, const Board& board) {
    const Solution solution = solve(search, board);
    Hint hint{solution};
    if (hint.status != Status::solved) return hint;
    search.deadline().settle(hint.length);

    for (const Move move : all_moves) {
        Board next = board;
        if (!next.play(move)) continue;
        std::optional<unsigned> left = hint.length == 0 ? 1 : hint.length - 1;
        if (hint.length > 0 && letter(move) != solution.moves.front()) {
            left = search.distance(search.puzzle().map().to_frame(next.tiles()), {*left, *left});
        }
        if (!left) {
            hint = {{Status::gave_up}};
            search.give_up(hint);
            return hint;
        }
        hint.moves.push_back({{letter(move)}, next[board.blank()], *left});
    }
    return hint;
}

/// The neighbours share the time. Each starts from the way back and the best solution so far.
Hint fast_hint(Search& search, const Board& board) {
    const auto legal = [&](Move move) {
        return board.shape().neighbour(board.blank(), move).has_value();
    };
    auto waiting = static_cast<double>(std::ranges::count_if(all_moves, legal));
    Deadline& deadline = search.deadline();
    deadline.settle(0);
    Hint hint{{Status::solved, UINT32_MAX, UINT32_MAX}};
    std::optional<Path> best;
    std::vector<unsigned> bounds;
    for (const Move move : all_moves) {
        Board next = board;
        if (!next.play(move)) continue;
        std::optional<Path> known = best;
        if (known) known->insert(known->begin(), opposite(move));
        Deadline share(deadline, deadline.left() / waiting--);
        const Solution solution = solve_fast(search, next, share, known);
        if (solution.length + 1 < hint.length) {
            best = path_of_letters(letter(move) + solution.moves);
        }
        hint.length = std::min(hint.length, solution.length + 1);
        hint.lower_bound = std::min(hint.lower_bound, solution.lower_bound + 1);
        hint.moves.push_back({{letter(move)}, next[board.blank()], solution.length});
        bounds.push_back(solution.lower_bound);
    }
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
    Hint hint = fast && board != goal && solvable(board, goal) ? fast_hint(search, board)
                                                               : exact_hint(search, board);
    hint.fast = fast;
    std::ranges::stable_sort(hint.moves, {}, &HintedMove::left);
    return hint;
}

}  // namespace slidetb::core
