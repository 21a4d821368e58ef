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
    /// That tiles must make: vertical ones, and horizontal ones.
    using Slides = std::array<unsigned, 2>;

    struct State {
        Slides slides;
        std::array<Tile, Shape::max_cells> cells;
    };
    static constexpr std::size_t batch = 1;
    static constexpr unsigned run_slack = 1;

    TileDistance(const Frame& frame, const Board& board,
                 Heuristic heuristic = Heuristic::conflicts);

    unsigned value() const { return moves(root_.slides); }
    unsigned value(const Board& other) const { return moves(measure(other)); }
    std::size_t state_bytes() const { return offsetof(State, cells) + shape_.cells(); }
    const State& start(unsigned /*bound*/) const { return root_; }
    void slide(Children<State> children) const;
    bool admits(const State& state, unsigned left, unsigned spare) const {
        return moves(state.slides) + spare <= left;
    }

    /// The estimate once the blank has made `move`, to `from`, on any board estimated at `value`.
    /// Only for single-tile moves.
    unsigned after_slide(const Board& board, unsigned value, Cell from, Move move) const {
        return after_slide(board.tiles().data(), value, from, board.blank(), move);
    }

private:
    /// Each move makes at most a run's worth of the slides along one axis.
    unsigned moves(Slides slides) const {
        if (!has_runs(metric_)) return slides[0] + slides[1];
        const auto runs = [](unsigned count, unsigned longest) {
            return (count + longest - 1) / longest;
        };
        if (heuristic_ == Heuristic::misplaced) return runs(slides[0] + slides[1], shape_.rows - 1);
        return runs(slides[0], shape_.rows - 1) + runs(slides[1], shape_.columns - 1);
    }
    Slides measure(const Board& board) const;

    /// By axis: 0 counts rows, 1 columns.
    using Point = std::array<std::uint8_t, 2>;

    unsigned after_slide(const Tile* board, unsigned value, Cell from, Cell to, Move move) const;
    template <class TileAt>
    unsigned conflicts(unsigned axis, unsigned line, TileAt tile_at) const;

    State root_{};
    Shape shape_;
    Metric metric_;
    Heuristic heuristic_;
    std::array<Point, Shape::max_cells> point_{};  // by cell
    std::array<Point, Shape::max_cells> home_{};   // by tile; the blank's is in no line
};

}  // namespace slidetb::core
