#pragma once

#include "common/puzzle/frame.hpp"
#include "query/search/estimate.hpp"
#include "slidetb/solver.hpp"

namespace slidetb::core {

/// An Estimate that needs no table: the tiles that are misplaced, or their
/// Manhattan distances, or those and linear conflicts: two moves for each tile that has to step out
/// of its own row or column to let the others there pass.
///
/// Those are the fewest tiles whose removal leaves the line in order. Counting two moves for each
/// conflicting pair would be too much: in 3 2 1, three pairs conflict, but two tiles step out.
class TileDistance {
public:
    struct State {
        unsigned value;
        std::array<Tile, Shape::max_cells> cells;
    };
    static constexpr std::size_t batch = 1;

    TileDistance(const Frame& frame, const Board& board,
                 Heuristic heuristic = Heuristic::conflicts);

    unsigned value() const { return root_.value; }
    std::size_t state_bytes() const { return offsetof(State, cells) + shape_.cells(); }
    const State& start(unsigned /*bound*/) const { return root_; }
    void slide(Children<State> children) const;
    static bool admits(const State& state, unsigned left, unsigned spare) {
        return state.value + spare <= left;
    }

    /// The estimate once the blank has made `move`, to `from`, on any board estimated at `value`.
    unsigned after_slide(const Board& board, unsigned value, Cell from, Move move) const {
        return after_slide(board.tiles().data(), value, from, board.blank(), move);
    }

private:
    /// By axis: 0 counts rows, 1 columns.
    using Point = std::array<std::uint8_t, 2>;

    unsigned after_slide(const Tile* board, unsigned value, Cell from, Cell to, Move move) const;
    template <class TileAt>
    unsigned conflicts(unsigned axis, unsigned line, TileAt tile_at) const;

    State root_{};
    Shape shape_;
    Heuristic heuristic_;
    std::array<Point, Shape::max_cells> point_{};  // by cell
    std::array<Point, Shape::max_cells> home_{};   // by tile; the blank's is in no line
};

}  // namespace slidetb::core
