#include "common/puzzle/goal.hpp"

#include "common/error.hpp"

namespace slidetb::core {
namespace {

Board spiral(Shape shape) {
    constexpr std::array clockwise{Move::right, Move::down, Move::left, Move::up};
    std::array<Tile, Shape::max_cells> tiles{};
    Cell cell = 0;
    unsigned turns = 0;
    for (unsigned tile = 1; tile < shape.cells();) {
        const std::optional<Cell> ahead = shape.neighbour(cell, clockwise[turns % 4]);
        if (ahead && tiles[*ahead] == 0) {
            tiles[cell] = static_cast<Tile>(tile++);
            cell = *ahead;
        } else {
            ++turns;
        }
    }
    return {shape, {tiles.data(), shape.cells()}};
}

}  // namespace

Board goal_board(const Goal& goal, Shape shape) {
    require_valid(shape);
    if (const auto* board = std::get_if<slidetb::Board>(&goal)) {
        const Board checked(*board);
        require_same_shape(shape, checked.shape());
        return checked;
    }
    const NamedGoal named = std::get<NamedGoal>(goal);
    if (named == NamedGoal::spiral) return spiral(shape);
    const unsigned first_tile = named == NamedGoal::last ? 1 : 0;
    Board board;
    board.assign(shape, [&](Cell cell) { return (cell + first_tile) % shape.cells(); });
    return board;
}

void require_same_shape(Shape board, Shape goal) {
    if (board != goal) {
        throw failure(Code::invalid, "the board is ", board, ", but its goal is ", goal);
    }
}

}  // namespace slidetb::core
