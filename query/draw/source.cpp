#include "query/draw/source.hpp"

#include "common/puzzle/numberings.hpp"

namespace slidetb::core {

Board any_board(const Colouring& goal, SeededRandom& random) {
    std::vector<Tile> tiles = copy_of(goal.example()).cells;
    std::ranges::sort(tiles);
    while (true) {
        random.shuffle(tiles);
        Board board;
        board.assign(goal.shape(), [&](Cell cell) { return tiles[cell]; });
        if (solvable(board, goal)) return board;
    }
}

void require_in_order(Distances distances) {
    if (distances.least <= distances.most) return;
    throw Error(Code::invalid, "a range of distances has the lower one first");
}

std::uint64_t Orders::times(std::uint64_t framed) const {
    auto boards = static_cast<double>(framed);
    std::array<unsigned, Shape::max_cells> of_colour{};
    std::array<unsigned, Shape::max_cells> of_number{};
    for (const Tile tile : map_.goal().example().tiles()) {
        if (tile != 0) boards = boards * ++of_colour[map_.goal().colour(tile)] / ++of_number[tile];
    }
    return boards < 0x1p44 ? static_cast<std::uint64_t>(boards) : UINT64_MAX;
}

Board Orders::any(const Board& framed, SeededRandom& random) const {
    const Colouring& goal = map_.goal();
    const Board board = map_.from_frame(framed);
    if (goal.is_ordinary()) return board;
    std::vector<Tile> tiles(board.tiles().begin(), board.tiles().end());
    std::erase(tiles, 0);
    random.shuffle(tiles);
    Board shuffled;
    shuffled.assign(board.shape(), [&](Cell cell) {
        if (cell == board.blank()) return Tile{0};
        const auto alike = std::ranges::find(tiles, goal.colour(board[cell]),
                                             [&](Tile tile) { return goal.colour(tile); });
        const Tile tile = *alike;
        tiles.erase(alike);
        return tile;
    });
    return shuffled;
}

}  // namespace slidetb::core
