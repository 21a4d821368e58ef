#include "common/puzzle/colouring.hpp"

#include <numeric>
#include <utility>

#include "common/error.hpp"

namespace slidetb::core {
namespace {

Colouring::ByTile own_numbers(Tile blank_colour) {
    Colouring::ByTile numbers;
    std::iota(numbers.begin(), numbers.end(), Tile{0});
    numbers[0] = blank_colour;
    return numbers;
}

}  // namespace

Colouring::Colouring(const Board& example, Tile blank_colour)
    : Colouring(example, own_numbers(blank_colour)) {}

Colouring::Colouring(const Board& example, const ByTile& colours) : example_(example), colours_() {
    std::array<bool, Shape::max_cells> seen{};
    for (const Tile tile : example.tiles()) {
        colours_[tile] = colours[tile];
        if (std::exchange(seen[colours[tile]], true)) is_ordinary_ = false;
    }
}

unsigned Colouring::count(Tile colour) const {
    return static_cast<unsigned>(std::ranges::count_if(
        example_.tiles(), [&](Tile tile) { return colours_[tile] == colour; }));
}

Board Colouring::checked(BoardView board) const {
    if (is_ordinary_ || is_arrangement(example_.tiles())) return Board(board);

    const Board alike = Board::with_alike(board);
    for (const Tile tile : alike.tiles()) {
        const auto has = std::ranges::count(alike.tiles(), tile);
        const auto wants = std::ranges::count(example_.tiles(), tile);
        if (has <= wants) continue;
        throw Error(Code::invalid, "the board has " + std::to_string(has) + " of tile " +
                                       std::to_string(tile) + ", but its goal has " +
                                       (wants == 0 ? "none" : std::to_string(wants)));
    }
    return alike;
}

Path Colouring::until_met(Board board, Path path) const {
    if (is_ordinary_) return path;
    std::size_t made = 0;
    while (made < path.size() && !is_met_by(board)) board.play(path[made++]);
    path.resize(made);
    return path;
}

}  // namespace slidetb::core
