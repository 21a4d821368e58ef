// Boards and goals from arrays of numbers, and goals as text.

#include <cmath>

#include "common/puzzle/goal.hpp"
#include "common/text/formatted.hpp"

namespace slidetb {
namespace {

Shape shape_for(std::size_t cells, std::optional<Shape> shape) {
    shape = shape ? shape : core::square_of(cells);
    if (shape) return *shape;
    throw Error(Error::Code::invalid,
                core::formatted("{} cells make no square board, so give the shape", cells),
                Remedy::give_size);
}

std::uint8_t tile_from(double number) {
    if (0 <= number && number < Shape::max_cells && number == static_cast<int>(number)) {
        return static_cast<std::uint8_t>(number);
    }
    throw Error(Error::Code::invalid, core::formatted("{} is no tile", number));
}

}  // namespace

Board board_from(std::span<const double> numbers, std::optional<Shape> shape, bool alike) {
    const auto [rows, columns] = shape_for(numbers.size(), shape);
    Board board{rows, columns};
    for (const double number : numbers) board.cells.push_back(tile_from(number));
    return copy_of(alike ? core::Board::with_alike(board) : core::Board(board));
}

Goal goal_from(std::span<const double> numbers, std::optional<Shape> shape) {
    const auto is_free = [](double number) { return std::isnan(number); };
    if (std::ranges::none_of(numbers, is_free)) return board_from(numbers, shape, true);

    PartialBoard partial{shape_for(numbers.size(), shape)};
    for (const double number : numbers) {
        partial.cells.push_back(is_free(number) ? std::nullopt : std::optional(tile_from(number)));
    }
    core::colouring_of(partial, partial.shape);
    return partial;
}

std::string goal_text(const Goal& goal) {
    if (const auto* named = std::get_if<NamedGoal>(&goal)) return std::string(name(*named));
    if (const auto* board = std::get_if<Board>(&goal)) return to_text(*board);

    const auto& partial = std::get<PartialBoard>(goal);
    core::require_valid(partial.shape);
    std::string text;
    for (unsigned cell = 0; cell < partial.cells.size(); ++cell) {
        if (cell > 0) text += partial.shape.column(cell) == 0 ? '/' : ' ';
        const std::optional<std::uint8_t> tile = partial.cells[cell];
        text += tile ? std::to_string(*tile) : "?";
    }
    return text;
}

}  // namespace slidetb
