#include "common/puzzle/board.hpp"

#include <charconv>
#include <vector>

#include "common/error.hpp"

namespace slidetb::core {

Board::Board(Shape shape, std::span<const Tile> tiles) {
    require_board(shape, tiles);
    assign(shape, [&](Cell cell) { return tiles[cell]; });
}

void require_board(Shape shape, std::span<const Tile> tiles) {
    require_valid(shape);
    if (tiles.size() != shape.cells()) {
        throw failure(Code::invalid, "a ", shape, " board has ", shape.cells(), " cells, not ",
                      tiles.size());
    }
    if (!is_arrangement(tiles)) {
        const std::vector<unsigned> numbers(tiles.begin(), tiles.end());
        throw failure(Code::invalid, arrangement_fault(numbers));
    }
}

std::string arrangement_fault(std::span<const unsigned> numbers) {
    std::vector<unsigned> uses(numbers.size());
    for (const unsigned number : numbers) {
        if (number < uses.size()) ++uses[number];
    }
    const auto absent = std::ranges::find(uses, 0U) - uses.begin();
    const std::string lack =
        absent == 0 ? "there is no blank" : concat("tile ", absent, " is missing");
    for (const unsigned number : numbers) {
        if (number >= uses.size()) {
            return concat("tile ", number, " is too high for ", uses.size(), " cells, and ", lack);
        }
        if (uses[number] > 1) {
            return concat(number == 0 ? "the blank" : concat("tile ", number), " is repeated, and ",
                          lack);
        }
    }
    return {};
}

}  // namespace slidetb::core

std::string slidetb::to_text(BoardView board) {
    core::require_board(board.shape, board.cells);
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
