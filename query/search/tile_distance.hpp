#pragma once

#include <utility>

#include "common/puzzle/frame.hpp"
#include "slidetb/solver.hpp"

namespace slidetb::core {

/// An Estimate (see DepthFirst) that needs no table: the tiles that are misplaced, or their
/// Manhattan distances, or those and linear conflicts: two moves for each tile that has to step out
/// of its own row or column to let the others there pass.
///
/// Those are the fewest tiles whose removal leaves the line in order. Counting two moves for each
/// conflicting pair would be too much: in 3 2 1, three pairs conflict, but two tiles step out.
class TileDistance {
public:
    using Step = unsigned;
    static constexpr unsigned lanes = 1;

    TileDistance(const Frame& frame, const Board& board,
                 Heuristic heuristic = Heuristic::conflicts);

    unsigned value() const { return value_; }
    void plan(const Board& board, Cell from, Move move, Step& step) const {
        step = after_slide(board, value_, from, move);
    }
    static unsigned after(Step step) { return step; }
    void exchange(Step& step) { std::swap(value_, step); }

    /// The estimate once the blank has made `move`, to `from`, on any board estimated at `value`.
    unsigned after_slide(const Board& board, unsigned value, Cell from, Move move) const;

private:
    /// By axis: 0 counts rows, 1 columns.
    using Point = std::array<std::uint8_t, 2>;

    template <class TileAt>
    unsigned conflicts(unsigned axis, unsigned line, TileAt tile_at) const;

    Shape shape_;
    Heuristic heuristic_;
    std::array<Point, Shape::max_cells> point_{};  // by cell
    std::array<Point, Shape::max_cells> home_{};   // by tile; the blank's is in no line
    unsigned value_ = 0;
};

}  // namespace slidetb::core
