#include "query/solve/answers.hpp"

namespace slidetb::core {

Hint hint(Search& search, const Board& board) {
    const Solution solution = solve(search, board);
    Hint hint{solution};
    if (hint.status != Status::solved) return hint;
    search.settle(hint.length);

    for (const Move move : all_moves) {
        Board next = board;
        if (!next.play(move)) continue;
        // A neighbour is one move closer or one farther, so a single bound settles it.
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
    std::ranges::stable_sort(hint.moves, {}, &HintedMove::left);
    return hint;
}

}  // namespace slidetb::core
