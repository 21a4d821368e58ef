#pragma once

#include "common/puzzle/colouring.hpp"
#include "query/search/exact/estimate.hpp"
#include "slidetb/settings.hpp"

namespace slidetb::core {

/// An Estimate that needs no table: the tiles that are misplaced, or their
/// Manhattan distances, or those and linear conflicts: two moves for each tile that has to step out
/// of its own row or column to let the others there pass.
///
/// Those are the fewest tiles whose removal leaves the line in order. Counting two moves for each
/// conflicting pair would be too much: in 3 2 1, three pairs conflict, but two tiles step out.
///
/// Alike tiles have no one home. As many of them must cross each border between two lines as there
/// are too many on one side of it.
class TileDistance {
public:
    /// The slides that tiles must make: vertical ones, and horizontal ones.
    using Slides = std::array<unsigned, 2>;

    struct State {
        Slides slides;
        unsigned misplaced;  // with alike tiles only, whose slides can be 0 short of the goal
        /// With runs only: how many tiles must cross the border after each line, by axis.
        std::array<std::array<std::uint8_t, Shape::max_side>, 2> crossings;
        std::array<Tile, Shape::max_cells> cells;
    };
    static constexpr std::size_t batch = 1;
    static constexpr unsigned run_slack = 1;

    /// The goal is in its frame, where a tile's number is its colour.
    TileDistance(const Colouring& goal, Metric metric, const Board& board,
                 Heuristic heuristic = Heuristic::conflicts);

    /// One that tells only whether a board is the goal.
    static TileDistance blind(const Colouring& goal, Metric metric, const Board& board) {
        TileDistance estimate(goal, metric, board, Heuristic::misplaced);
        estimate.ceiling_ = 1;
        return estimate;
    }

    unsigned value() const { return moves(root_); }
    unsigned value(const Board& other) const { return moves(measure(other)); }
    std::size_t state_bytes() const { return offsetof(State, cells) + shape_.cells(); }
    const State& start(unsigned /*bound*/) const { return root_; }
    void slide(Children<State> children) const;
    void slide(State& state, Edge edge) const;
    bool admits(const State& state, unsigned left, unsigned spare) const {
        return moves(state) + spare <= left;
    }

    /// The estimate once the blank has made `move`, to `from`, on any board estimated at `value`.
    /// Only for single-tile moves, and an ordinary goal.
    unsigned after_slide(const Board& board, unsigned value, Cell from, Move move) const {
        return after_slide(board.tiles().data(), value, from, board.blank(), move);
    }

private:
    unsigned moves(const State& state) const { return std::min(fewest_moves(state), ceiling_); }

    /// Each move makes at most a run's worth of the slides along one axis, and takes at most one
    /// tile across each border.
    unsigned fewest_moves(const State& state) const {
        const Slides slides = state.slides;
        if (!has_runs(metric_)) return std::max(slides[0] + slides[1], state.misplaced);
        const auto runs = [](unsigned count, unsigned longest) {
            return (count + longest - 1) / longest;
        };
        if (heuristic_ == Heuristic::misplaced) return runs(slides[0] + slides[1], shape_.rows - 1);
        // The two axes take turns.
        const auto along = [&](unsigned axis, unsigned borders) {
            const unsigned busiest =
                std::ranges::max(std::span(state.crossings[axis]).first(borders));
            return std::max(runs(slides[axis], borders), busiest);
        };
        const unsigned down = along(0, shape_.rows - 1);
        const unsigned across = along(1, shape_.columns - 1);
        return std::max(
            down + across + std::max(std::max(down, across) - std::min(down, across), 1U) - 1,
            runs(state.misplaced, shape_.rows - 1));
    }
    State measure(const Board& board) const;
    unsigned slides_along(unsigned axis, const Board& board, State& state) const;
    bool goes_homewards(const Tile* board, Cell from, Cell to, unsigned axis) const;
    int surplus(const Tile* board, Tile tile, unsigned axis, unsigned line) const;
    bool has_home(Tile tile) const { return home_[tile][0] != Shape::max_side; }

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
    std::array<Point, Shape::max_cells> home_{};   // by tile; in no line if it has none
    std::array<Tile, Shape::max_cells> wanted_{};  // by cell
    bool has_alike_;
    Tile free_;
    unsigned ceiling_ = UINT32_MAX;
};

}  // namespace slidetb::core
