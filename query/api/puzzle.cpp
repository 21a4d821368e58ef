#include "common/index/rank.hpp"
#include "common/puzzle/frame.hpp"
#include "common/puzzle/goal.hpp"

namespace slidetb {

Board board_of(const Goal& goal, Shape shape) {
    return copy_of(core::goal_board(goal, shape));
}

bool reaches(BoardView board, const Goal& goal) {
    const core::Board checked(board);
    return core::solvable(checked, core::goal_board(goal, board.shape));
}

bool share_tables(BoardView goal, BoardView other) {
    return core::GoalMap(core::Board(goal)).frame() == core::GoalMap(core::Board(other)).frame();
}

std::uint64_t rank(BoardView board) {
    return core::board_rank(core::Board(board));
}

Board unrank(std::uint64_t rank, Shape shape) {
    core::require_valid(shape);
    return copy_of(core::board_with_rank(rank, shape));
}

}  // namespace slidetb
