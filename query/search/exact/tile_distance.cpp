#include "query/search/exact/tile_distance.hpp"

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

TileDistance::TileDistance(const Colouring& goal, Metric metric, const Board& board,
                           Heuristic heuristic)
    : shape_(goal.shape()),
      metric_(metric),
      heuristic_(heuristic),
      has_alike_(!goal.is_ordinary()),
      free_(goal.colour(0)) {
    constexpr Point nowhere{Shape::max_side, Shape::max_side};
    CellFlags seen;
    for (Cell cell = 0; cell < shape_.cells(); ++cell) {
        point_[cell] = {static_cast<std::uint8_t>(shape_.row(cell)),
                        static_cast<std::uint8_t>(shape_.column(cell))};
        const Tile tile = wanted_[cell] = goal.wanted(cell);
        home_[tile] = seen[tile] ? nowhere : point_[cell];
        seen[tile] = true;
    }
    home_[0] = nowhere;
    root_ = measure(board);
}

TileDistance::State TileDistance::measure(const Board& board) const {
    State state{};
    std::ranges::copy(board.tiles(), state.cells.begin());
    unsigned misplaced = 0;
    for (Cell cell = 0; cell < shape_.cells(); ++cell) {
        if (cell != board.blank() && board[cell] != wanted_[cell]) ++misplaced;
    }
    if (has_alike_) state.misplaced = misplaced;
    if (heuristic_ == Heuristic::misplaced) {
        state.slides[0] = misplaced;
        return state;
    }
    for (const unsigned axis : {0U, 1U}) state.slides[axis] = slides_along(axis, board, state);
    return state;
}

/// Also counts the state's crossings.
unsigned TileDistance::slides_along(unsigned axis, const Board& board, State& state) const {
    const unsigned lines = axis == 0 ? shape_.rows : shape_.columns;
    int slides = 0;
    const auto cross = [&](unsigned line, int tiles) {
        slides += tiles;
        state.crossings[axis][line] += static_cast<std::uint8_t>(tiles);
    };
    CellFlags counted;
    counted[0] = counted[free_] = true;
    for (Cell cell = 0; cell < shape_.cells(); ++cell) {
        const Tile tile = board[cell];
        if (has_home(tile)) {
            const auto [first, last] = std::minmax(point_[cell][axis], home_[tile][axis]);
            for (unsigned line = first; line < last; ++line) cross(line, 1);
        }
        if (has_home(tile) || counted[tile]) continue;
        counted[tile] = true;
        for (unsigned line = 0; line + 1 < lines; ++line) {
            cross(line, std::abs(surplus(board.tiles().data(), tile, axis, line)));
        }
    }
    unsigned steps_out = 0;
    for (unsigned line = 0; line < lines && heuristic_ == Heuristic::conflicts; ++line) {
        steps_out += conflicts(axis, line, [&](Cell cell) { return board[cell]; });
    }
    return static_cast<unsigned>(slides) + 2 * steps_out;
}

/// How many more of a tile there are, up to and in a line, than are wanted there.
int TileDistance::surplus(const Tile* board, Tile tile, unsigned axis, unsigned line) const {
    int more = 0;
    for (Cell cell = 0; cell < shape_.cells(); ++cell) {
        if (point_[cell][axis] <= line) {
            more += (board[cell] == tile ? 1 : 0) - (wanted_[cell] == tile ? 1 : 0);
        }
    }
    return more;
}

/// Whether a slide is one that the tile, or one like it, has to make.
bool TileDistance::goes_homewards(const Tile* board, Cell from, Cell to, unsigned axis) const {
    const Tile tile = board[from];
    const unsigned line = point_[std::min(from, to)][axis];
    if (has_home(tile)) return (home_[tile][axis] > line) == (from < to);
    const int more = surplus(board, tile, axis, line);
    return from < to ? more > 0 : more < 0;
}

void TileDistance::slide(Children<State> children) const {
    for (std::size_t i = 0; i < children.size(); ++i) slide(children.state(i), children.edge(i));
}

void TileDistance::slide(State& state, Edge edge) const {
    const Cell to = edge.blank();
    const Cell from = to + step_of(shape_, edge.move());
    const Tile tile = state.cells[from];
    if (has_alike_) {
        state.misplaced += (wanted_[from] == tile ? 1U : 0U) - (wanted_[to] == tile ? 1U : 0U);
    }
    const unsigned axis = vertical(edge.move()) ? 0 : 1;
    if (has_runs(metric_) && (has_home(tile) || tile != free_)) {
        std::uint8_t& crossings = state.crossings[axis][point_[std::min(from, to)][axis]];
        goes_homewards(state.cells.data(), from, to, axis) ? --crossings : ++crossings;
    }
    unsigned& slides = state.slides[axis];
    slides = after_slide(state.cells.data(), slides, from, to, edge.move());
    std::swap(state.cells[from], state.cells[to]);
}

unsigned TileDistance::after_slide(const Tile* board, unsigned value, Cell from, Cell to,
                                   Move move) const {
    const unsigned axis = vertical(move) ? 0 : 1;
    const Tile tile = board[from];
    if (heuristic_ == Heuristic::misplaced) {
        return value + (wanted_[from] == tile ? 1 : 0) - (wanted_[to] == tile ? 1 : 0);
    }
    if (!has_home(tile)) {
        if (tile == free_) return value;
        return goes_homewards(board, from, to, axis) ? value - 1 : value + 1;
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
