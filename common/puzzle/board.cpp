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
        throw Error(Fault::invalid, "a ", shape, " board has ", shape.cells(), " cells, not ",
                    tiles.size());
    }
    if (!is_arrangement(tiles)) {
        const std::vector<unsigned> numbers(tiles.begin(), tiles.end());
        throw Error(Fault::invalid, arrangement_fault(numbers));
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

std::string to_text(const Board& board) {
    std::array<char, std::size_t{4} * Shape::max_cells> text;
    char* end = text.data();
    for (Cell cell = 0; cell < board.shape().cells(); ++cell) {
        if (cell > 0) *end++ = board.shape().column(cell) == 0 ? '/' : ' ';
        end = std::to_chars(end, end + 3, board[cell]).ptr;
    }
    return {text.data(), end};
}

}  // namespace slidetb::core
