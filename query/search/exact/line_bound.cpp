#include "query/search/exact/line_bound.hpp"

namespace slidetb::core {
namespace {

unsigned shift_to(Axis axis) {
    return axis == Axis::rows ? 0 : 32;
}

/// A 1 at a cell's place in both readings.
std::uint64_t places_of(Shape shape, Cell cell) {
    std::uint64_t places = 0;
    for (const Axis axis : both_axes) {
        places |= std::uint64_t{1} << (shift_to(axis) + 2 * place_along(axis, shape, cell));
    }
    return places;
}

}  // namespace

LineBound::LineBound(const LineTables& tables, const Board& board) : shape_(board.shape()) {
    const Frame& frame = tables.all.front().header().frame;
    std::ranges::copy(frame.goal().tiles(), goal_.begin());
    std::ranges::copy(board.tiles(), root_.cells.begin());
    root_.last = no_slide;
    std::array<unsigned, 2> by_axis{};  // of the first move
    for (const LineTable& table : tables.all) add_view(table, board, Symmetry{}, by_axis);
    if (const std::optional<Symmetry> mirror = frame.mirror()) {
        for (const LineTable& table : tables.all) add_view(table, board, *mirror, by_axis);
    }
    root_.value = static_cast<std::uint8_t>(
        root_.cells == goal_ ? 0 : std::min(1 + std::ranges::min(by_axis), 255U));
}

void LineBound::add_view(const LineTable& table, const Board& board, Symmetry symmetry,
                         std::array<unsigned, 2>& by_axis) {
    const TableHeader& header = table.header();
    Readings& readings = root_.readings[views_.size()];
    View& view = views_.emplace_back(View{&table, {}, {}});
    for (Cell cell = 0; cell < shape_.cells(); ++cell) {
        const Cell image = symmetry(shape_, cell);
        const unsigned colour = colour_at(header.colouring().goal,
                                          symmetry(shape_, header.frame.goal_cell(board[cell])));
        view.colours[board[cell]] = static_cast<std::uint8_t>(colour);
        readings |= colour * places_of(shape_, image);
        for (const Move move : all_moves) {
            const Cell from = symmetry(shape_, shape_.neighbour(cell, move).value_or(cell));
            const Axis next = across(axis_of(symmetry(move)));
            view.ways[4 * cell + code(move)] = {places_of(shape_, image) | places_of(shape_, from),
                                                shift_to(next), table.index().blank(next, from)};
        }
    }
    for (const Move move : {Move::up, Move::left}) {
        const Axis axis = axis_of(symmetry(move));
        const std::uint32_t line =
            table.index().number(static_cast<Reading>(readings >> shift_to(axis)),
                                 table.index().blank(axis, symmetry(shape_, board.blank())));
        unsigned& highest = by_axis[vertical(move) ? 0 : 1];
        highest = std::max(highest, table.value(line));
    }
}

}  // namespace slidetb::core
