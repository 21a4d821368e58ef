#pragma once

#include "query/solver/task.hpp"

namespace slidetb::core {

/// Calls `visit(run, end)` for each legal move and the cell where it leaves the blank, until it
/// returns false. The runs of one direction come together, the shortest first.
template <class Visit>
bool for_each_move(Shape shape, Cell blank, Metric metric, Visit visit) {
    for (const Move move : all_moves) {
        std::optional<Cell> end = shape.neighbour(blank, move);
        for (Run run{move, 1}; end && run.tiles <= longest_run(metric, shape, move); ++run.tiles) {
            if (!visit(run, *end)) return false;
            end = shape.neighbour(*end, move);
        }
    }
    return true;
}

/// Calls `visit(run, next, hinted)` for each move, until that returns false.
template <class Visit>
bool for_each_neighbour(const Board& board, Metric metric, Visit visit) {
    return for_each_move(board.shape(), board.blank(), metric, [&](Run run, Cell end) {
        Board next = board;
        next.play(run);
        return visit(run, next, HintedMove{run.letters(), board[end]});
    });
}

}  // namespace slidetb::core
