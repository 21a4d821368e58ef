#include "common/index/move_index.hpp"

namespace slidetb::core {

MoveIndex::MoveIndex(const Frame& frame)
    : frame_(frame),
      cells_(frame.shape.cells()),
      row_size_(factorial(cells_ - 1) / 2),
      blanks_(cells_) {
    const Shape shape = frame.shape;
    for (Cell cell = 0; cell < shape.cells(); ++cell) {
        Blank& blank = blanks_[cell];
        blank = {is_corner(shape, cell), frame.odd_at(cell), {}, {}};
        for (const Move move : all_moves) {
            const std::optional<Cell> from = shape.neighbour(cell, move);
            if (!from) continue;
            Exit& exit = blank.exits[code(move)];
            // A tile's place among the tiles is its cell, less one if the blank comes before it.
            exit = {true, *from,
                    Rotation(shape.cells() - 1, *from - (cell < *from ? 1 : 0),
                             cell - (*from < cell ? 1 : 0))};
        }
    }
    for (const StoredRow& row : stored_rows(frame)) {
        if (row.digit == 0) blanks_[row.blank].first[static_cast<std::size_t>(row.axis)] = stored_;
        stored_ += row_size_;
    }
}

MoveIndex::Entry MoveIndex::entry(std::uint64_t number) const {
    const auto blank = static_cast<Cell>(number / row_size_);
    return {blank, unhalve(number % row_size_, blanks_[blank].odd)};
}

MoveIndex::Entry MoveIndex::entry(const Board& board) const {
    std::array<Tile, max_move_table_cells> order{};
    std::ranges::remove_copy(board.tiles(), order.begin(), 0);
    return {board.blank(), rank_of({order.data(), cells_ - 1})};
}

Board MoveIndex::board(Entry entry) const {
    std::array<Tile, max_move_table_cells> order{};
    unrank(entry.rank, {order.data(), cells_ - 1});
    Board board;
    board.assign(frame_.shape, [&](Cell cell) {
        return cell == entry.blank ? 0 : order[cell < entry.blank ? cell : cell - 1] + 1;
    });
    return board;
}

}  // namespace slidetb::core
