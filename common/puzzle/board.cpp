#include "common/puzzle/board.hpp"

#include <charconv>
#include <vector>

#include "common/error.hpp"

namespace slidetb::core {

Board::Board(Shape shape, std::span<const Tile> tiles) {
    require_board(shape, tiles);
    assign(shape, [&](Cell cell) { return tiles[cell]; });
}

Board Board::with_alike(BoardView board) {
    const auto is_tile = [&](Tile tile) { return tile < board.cells.size(); };
    if (!board.shape.valid() || board.cells.size() != board.shape.cells() ||
        std::ranges::count(board.cells, 0) != 1 || !std::ranges::all_of(board.cells, is_tile)) {
        return Board(board);  // which says what is wrong
    }
    Board alike;
    alike.assign(board.shape, [&](Cell cell) { return board.cells[cell]; });
    return alike;
}

void require_board(Shape shape, std::span<const Tile> tiles) {
    require_valid(shape);
    if (tiles.size() != shape.cells()) {
        throw Error(Code::invalid, "a " + to_text(shape) + " board has " +
                                       std::to_string(shape.cells()) + " cells, not " +
                                       std::to_string(tiles.size()));
    }
    if (!is_arrangement(tiles)) {
        const std::vector<unsigned> numbers(tiles.begin(), tiles.end());
        throw Error(Code::invalid, arrangement_fault(numbers));
    }
}

std::string arrangement_fault(std::span<const unsigned> numbers) {
    std::vector<unsigned> uses(numbers.size());
    for (const unsigned number : numbers) {
        if (number < uses.size()) ++uses[number];
    }
    const auto absent = std::ranges::find(uses, 0U) - uses.begin();
    const std::string lack =
        absent == 0 ? "there is no blank" : "tile " + std::to_string(absent) + " is missing";
    if (uses[0] > 1) return "the blank is repeated, and " + lack;
    for (const unsigned number : numbers) {
        if (number >= uses.size()) {
            return "tile " + std::to_string(number) + " is too high for " +
                   std::to_string(uses.size()) + " cells, and " + lack;
        }
        if (uses[number] > 1) {
            return "tile " + std::to_string(number) + " is repeated, and " + lack;
        }
    }
    return {};
}

}  // namespace slidetb::core

std::string slidetb::to_text(BoardView board) {
    core::Board::with_alike(board);
    std::array<char, std::size_t{4} * Shape::max_cells> text;
    char* end = text.data();
    unsigned column = 0;
    for (const core::Tile tile : board.cells) {
        end = std::to_chars(end, end + 3, tile).ptr;
        if (++column == board.shape.columns) column = 0;
        *end++ = column == 0 ? '/' : ' ';
    }
    return {text.data(), end - 1};
}
