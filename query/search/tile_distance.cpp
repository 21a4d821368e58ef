#include "query/search/tile_distance.hpp"

#include <cstdlib>

namespace slidetb::core {

/// Finds the longest rising subsequence by patience sorting, with the piles' tops as bits: each
/// tile replaces the lowest top above it, and every such replacement is one tile that steps out.
template <class TileAt>
unsigned TileDistance::conflicts(unsigned axis, unsigned line, TileAt tile_at) const {
    const unsigned length = axis == 0 ? shape_.columns : shape_.rows;
    const Cell stride = axis == 0 ? 1 : shape_.columns;
    Cell cell = axis == 0 ? line * shape_.columns : line;
    unsigned tops = 0;
    unsigned replaced = 0;
    for (unsigned i = 0; i < length; ++i, cell += stride) {
        const Point home = home_[tile_at(cell)];
        const unsigned top = (home[axis] == line ? 1U : 0U) << home[1 - axis];
        const unsigned above = tops & -top;
        replaced += above != 0 ? 1 : 0;
        tops ^= top | (above & -above);
    }
    return replaced;
}

TileDistance::TileDistance(const Frame& frame, const Board& board, Heuristic heuristic)
    : shape_(frame.shape), metric_(frame.metric), heuristic_(heuristic) {
    for (Cell cell = 0; cell < shape_.cells(); ++cell) {
        point_[cell] = {static_cast<std::uint8_t>(shape_.row(cell)),
                        static_cast<std::uint8_t>(shape_.column(cell))};
        home_[frame.goal_tile(cell)] = point_[cell];
    }
    std::ranges::copy(board.tiles(), root_.cells.begin());
    home_[0] = {Shape::max_side, Shape::max_side};
    root_.slides = measure(board);
}

TileDistance::Slides TileDistance::measure(const Board& board) const {
    Slides slides{};
    if (heuristic_ == Heuristic::misplaced) {
        for (Cell cell = 0; cell < shape_.cells(); ++cell) {
            if (cell != board.blank() && point_[cell] != home_[board[cell]]) ++slides[0];
        }
        return slides;
    }
    for (const unsigned axis : {0U, 1U}) {
        for (Cell cell = 0; cell < shape_.cells(); ++cell) {
            if (cell == board.blank()) continue;
            slides[axis] +=
                static_cast<unsigned>(std::abs(point_[cell][axis] - home_[board[cell]][axis]));
        }
        if (heuristic_ == Heuristic::manhattan) continue;
        for (unsigned line = 0; line < (axis == 0 ? shape_.rows : shape_.columns); ++line) {
            slides[axis] += 2 * conflicts(axis, line, [&](Cell cell) { return board[cell]; });
        }
    }
    return slides;
}

void TileDistance::slide(Children<State> children) const {
    for (std::size_t i = 0; i < children.size(); ++i) {
        State& state = children.state(i);
        const Edge edge = children.edge(i);
        const Cell from = edge.blank() + step_of(shape_, edge.move());
        unsigned& slides = state.slides[vertical(edge.move()) ? 0 : 1];
        slides = after_slide(state.cells.data(), slides, from, edge.blank(), edge.move());
        std::swap(state.cells[from], state.cells[edge.blank()]);
    }
}

unsigned TileDistance::after_slide(const Tile* board, unsigned value, Cell from, Cell to,
                                   Move move) const {
    const unsigned axis = vertical(move) ? 0 : 1;
    const Tile tile = board[from];
    if (heuristic_ == Heuristic::misplaced) {
        return value + (point_[from] == home_[tile] ? 1 : 0) - (point_[to] == home_[tile] ? 1 : 0);
    }
    const int home = home_[tile][axis];
    const int before = std::abs(point_[from][axis] - home);
    const int after = std::abs(point_[to][axis] - home);
    value += static_cast<unsigned>(after - before);
    if ((before != 0 && after != 0) || heuristic_ == Heuristic::manhattan) return value;

    // Only the tile's own line can gain or lose a conflict.
    const auto line = static_cast<unsigned>(home);
    const auto slid = [&](Cell cell) {
        return cell == to ? tile : cell == from ? Tile{0} : board[cell];
    };
    return value + 2 * conflicts(axis, line, slid) -
           2 * conflicts(axis, line, [&](Cell cell) { return board[cell]; });
}

}  // namespace slidetb::core
