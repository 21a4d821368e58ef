#include "query/search/pattern_sum.hpp"

namespace slidetb::core {

PatternSum::PatternSum(const Patterns& patterns, const Board& board) : tables_(patterns.tables()) {
    const Frame& frame = patterns.frame();
    add_view(frame, board, Symmetry{});
    // Those that transpose come last. They cut across the groups most, so they add the most.
    const auto last = all_symmetries.rend() - 1;
    const auto mirror = std::find_if(all_symmetries.rbegin(), last, [&](Symmetry symmetry) {
        return Frame{symmetry(frame.shape), symmetry(frame.shape, frame.blank)} == frame;
    });
    if (mirror != last) add_view(frame, board, *mirror);
}

void PatternSum::add_view(const Frame& frame, const Board& board, Symmetry symmetry) {
    View& view = views_[view_count_++];
    std::array<Tile, max_table_cells> tiles{};
    for (Cell cell = 0; cell < frame.shape.cells(); ++cell) {
        const Cell home = symmetry(frame.shape, frame.goal_cell(board[cell]));
        view.cell[cell] = static_cast<std::uint8_t>(symmetry(frame.shape, cell));
        tiles[view.cell[cell]] = frame.goal_tile(home);
        const auto tracks = [&](const PatternTable& table) {
            return contains(table.header().tracked, home);
        };
        view.group_of[board[cell]] =
            static_cast<std::uint8_t>(std::ranges::find_if(tables_, tracks) - tables_.begin());
    }
    const Board image(frame.shape, {tiles.data(), frame.shape.cells()});
    for (std::size_t i = 0; i < tables_.size(); ++i) {
        const Arrangement arrangement = tables_[i].arrangement(image);
        view.groups[i] = {arrangement, tables_[i].value(arrangement, image.blank())};
        view.sum += view.groups[i].value;
    }
}

}  // namespace slidetb::core
