#include "common/puzzle/numberings.hpp"

#include "common/puzzle/goal_map.hpp"

namespace slidetb::core {
namespace {

bool reaches_ordinary(const Board& board, const Colouring& goal) {
    const GoalMap map(goal);
    return map.frame().solvable(map.to_frame(board.tiles()));
}

}  // namespace

double count_orders(std::span<const Tile> tiles) {
    std::array<unsigned, Shape::max_cells> seen{};
    double orders = 1;
    for (unsigned placed = 0; const Tile tile : tiles) orders = orders * ++placed / ++seen[tile];
    return orders;
}

double count_numberings(const Colouring& goal) {
    std::array<unsigned, Shape::max_cells> seen{};
    double ways = 1;
    for (Cell cell = 0; cell < goal.shape().cells(); ++cell) ways *= ++seen[goal.wanted(cell)];
    return ways;
}

Board numbered(const Board& board) {
    return Frame{board.shape(), board.blank()}.goal();
}

void for_each_numbering(const Board& board, const Colouring& goal,
                        const std::function<void(const Board&)>& visit) {
    const Board start = numbered(board);
    std::vector<std::vector<Tile>> by_colour(Shape::max_cells);
    for (Cell cell = 0; cell < board.shape().cells(); ++cell) {
        by_colour[goal.colour(board[cell])].push_back(start[cell]);
    }
    for (std::vector<Tile>& tiles : by_colour) std::ranges::sort(tiles);

    // As in an odometer, a colour whose orders have run out starts again, and the next moves on.
    const auto advance = [](std::vector<Tile>& tiles) {
        return std::next_permutation(tiles.begin(), tiles.end());
    };
    do {
        std::array<std::uint8_t, Shape::max_cells> used{};
        Board end;
        end.assign(board.shape(), [&](Cell cell) {
            return by_colour[goal.wanted(cell)][used[goal.wanted(cell)]++];
        });
        if (reaches_ordinary(start, end)) visit(end);
    } while (std::ranges::any_of(by_colour, advance));
}

bool solvable(const Board& board, const Colouring& goal) {
    if (goal.is_ordinary()) return reaches_ordinary(board, goal);
    // Swapping two alike tiles changes nothing but the parity, so it mends any board.
    if (count_numberings(goal) > (goal.blank_is_free() ? 2 : 1)) return true;
    bool any = false;
    for_each_numbering(board, goal, [&](const Board& /*end*/) { any = true; });
    return any;
}

}  // namespace slidetb::core
