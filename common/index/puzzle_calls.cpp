#include "common/index/rank.hpp"
#include "common/puzzle/goal.hpp"
#include "common/puzzle/goal_map.hpp"
#include "common/puzzle/numberings.hpp"

namespace slidetb {

Board board_of(const Goal& goal, Shape shape) {
    return copy_of(core::colouring_of(goal, shape).example());
}

bool has_alike_tiles(const Goal& goal) {
    const auto* board = std::get_if<Board>(&goal);
    return board != nullptr && !core::is_arrangement<core::Tile>(board->cells);
}

bool reaches(BoardView board, const Goal& goal) {
    const core::Colouring colouring = core::colouring_of(goal, board.shape);
    return core::solvable(colouring.checked(board), colouring);
}

bool meets(BoardView board, const Goal& goal) {
    const core::Colouring colouring = core::colouring_of(goal, board.shape);
    return colouring.is_met_by(colouring.checked(board));
}

bool share_tables(const Goal& goal, Shape shape, const Goal& other, Shape other_shape) {
    return core::GoalMap(core::colouring_of(goal, shape)).target() ==
           core::GoalMap(core::colouring_of(other, other_shape)).target();
}

std::uint64_t rank(BoardView board) {
    return core::board_rank(core::Board(board));
}

Board unrank(std::uint64_t rank, Shape shape) {
    core::require_valid(shape);
    return copy_of(core::board_with_rank(rank, shape));
}

}  // namespace slidetb
