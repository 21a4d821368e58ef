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

/// Any number that the cells of one group share.
unsigned group_of(NamedGoal grouping, Shape shape, Cell cell) {
    using enum NamedGoal;
    unsigned row = shape.row(cell);
    unsigned column = shape.column(cell);
    if (grouping == square_fringe || grouping == split_square_fringe) {
        const unsigned side = std::min(shape.rows, shape.columns);
        if (row + side < shape.rows) return 2 * Shape::max_side + row;
        if (column + side < shape.columns) return 2 * Shape::max_side + column;
        row -= shape.rows - side;
        column -= shape.columns - side;
    }
    switch (grouping) {
        case rows: return row;
        case columns: return column;
        case diagonals: return row + column;
        case checkerboard: return (row + column) % 2;
        case fringe:
        case square_fringe: return std::min(row, column);
        default: return 2 * std::min(row, column) + (column < row ? 1 : 0);
    }
}

Colouring colouring_of(NamedGoal named, Shape shape) {
    if (named == NamedGoal::spiral) return spiral(shape);
    const unsigned first_tile = named == NamedGoal::first ? 0 : 1;
    Board board;
    board.assign(shape, [&](Cell cell) { return (cell + first_tile) % shape.cells(); });
    if (named <= NamedGoal::spiral) return board;

    Colouring::ByTile colours{};
    for (Cell cell = 0; cell < board.blank(); ++cell) {
        colours[board[cell]] = static_cast<Tile>(1 + group_of(named, shape, cell));
    }
    return {board, colours};
}

/// The tiles that are not asked for fill the free cells, and share one colour.
Colouring colouring_of(const PartialBoard& partial) {
    const unsigned cells = partial.shape.cells();
    if (partial.cells.size() != cells) {
        throw Error(Code::invalid, "the goal's cells do not fill its shape");
    }
    std::array<bool, Shape::max_cells> asked{};
    for (const std::optional<Tile> tile : partial.cells) {
        if (!tile || (*tile < cells && !std::exchange(asked[*tile], true))) continue;
        throw Error(Code::invalid,
                    "in a goal with free cells, " +
                        (*tile == 0 ? "the blank" : "tile " + std::to_string(*tile)) +
                        (*tile < cells ? " is repeated" : " is too high"));
    }
    Colouring::ByTile colours{};
    unsigned spare = 0;
    Tile free_colour = 0;
    Board board;
    board.assign(partial.shape, [&](Cell cell) {
        if (const std::optional<Tile> tile = partial.cells[cell]) return colours[*tile] = *tile;
        for (++spare; asked[spare % cells];) ++spare;
        const auto tile = static_cast<Tile>(spare % cells);
        if (free_colour == 0) free_colour = tile;
        colours[tile] = free_colour;
        return tile;
    });
    return {board, colours};
}

}  // namespace

Colouring colouring_of(const Goal& goal, Shape shape) {
    require_valid(shape);
    require_same_shape(shape, shape_of(goal).value_or(shape));
    if (const auto* board = std::get_if<slidetb::Board>(&goal)) return Board::with_alike(*board);
    if (const auto* partial = std::get_if<PartialBoard>(&goal)) return colouring_of(*partial);
    return colouring_of(std::get<NamedGoal>(goal), shape);
}

void require_same_shape(Shape board, Shape goal) {
    if (board != goal) {
        throw Error(Code::invalid,
                    "the board is " + to_text(board) + ", but its goal is " + to_text(goal));
    }
}

}  // namespace slidetb::core
