#pragma once

#include "query/solver/task.hpp"

namespace slidetb::core {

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

}  // namespace slidetb::core
