#pragma once

#include <utility>

#include "common/puzzle/metric.hpp"
#include "query/search/exact/estimate.hpp"
#include "query/search/exact/pattern_tables.hpp"

namespace slidetb::core {

/// An Estimate for multi-tile moves: the highest value of any LineTable, for the board or its
/// mirror image. After a move along one axis, the next is along the other, so it looks up that
/// line.
class LineBound {
    /// A board's colours in one table and view: read along its rows, and above that down its
    /// columns.
    using Readings = std::uint64_t;
    static constexpr std::size_t max_cells = most_cells(TableKind::pattern, Metric::mtm);

public:
    using Rules = MultiTile;

    struct State {
        std::array<Tile, max_cells> cells;
        std::uint16_t left;  // as the search has it
        Move last;
        std::uint8_t value;  // as far as it had to be found
        std::array<Readings, std::size_t{2} * LineTable::max_per_frame> readings;  // by View
    };
    static constexpr std::size_t batch = 64;

    /// The line that crosses here may be one worse than this one, whose best stop may be one
    /// better.
    static constexpr unsigned run_slack = 2;

    /// The tables must outlive it.
    LineBound(const LineTables& tables, const Board& board);

    unsigned value() const { return root_.value; }
    std::size_t state_bytes() const {
        return offsetof(State, readings) + views_.size() * sizeof(Readings);
    }
    State start(unsigned bound) const {
        State state = root_;
        state.left = static_cast<std::uint16_t>(bound);
        return state;
    }

    void slide(Children<State> children) const {
        std::array<std::uint16_t, most_children> open;
        std::size_t count = 0;
        for (std::size_t i = 0; i < children.size(); ++i) {
            State& state = children.state(i);
            move_tile(state, children.edge(i));
            open[count] = static_cast<std::uint16_t>(i);
            count += state.left > 0 ? 1 : 0;
        }
        for (std::size_t view = 0; view < views_.size() && count > 0; ++view) {
            count = look_up(view, children, std::span(open).first(count));
        }
    }

    static bool admits(const State& state, unsigned left, unsigned spare) {
        return state.value + spare <= left;
    }

private:
    static constexpr std::size_t most_children = all_moves.size() * batch;

    /// A table, for the board or for its mirror image.
    struct View {
        /// An Edge, worked out.
        struct Way {
            Readings places;  // a 1 in both cells, in both readings
            unsigned shift;   // to the reading that crosses the move
            LineIndex::Blank blank;
        };

        const LineTable* table;
        std::array<std::uint8_t, max_cells> colours;  // by tile
        std::array<Way, all_moves.size() * max_cells> ways;
    };

    void move_tile(State& state, Edge edge) const {
        const Cell from = edge.blank() + step_of(shape_, edge.move());
        const Tile tile = state.cells[edge.blank()] = std::exchange(state.cells[from], 0);
        state.left = static_cast<std::uint16_t>(
            state.left - (std::exchange(state.last, edge.move()) != edge.move() ? 1 : 0));
        state.value = state.cells == goal_ ? 0 : 1;
        for (std::size_t i = 0; i < views_.size(); ++i) {
            state.readings[i] ^= views_[i].colours[tile] * views_[i].ways[edge.number].places;
        }
    }

    /// Leaves at the front of `open` the children that may still turn, and counts them.
    std::size_t look_up(std::size_t number, Children<State> children,
                        std::span<std::uint16_t> open) const {
        const View& view = views_[number];
        const Stream::Fetcher fetch = view.table->fetcher();
        std::array<const std::uint8_t*, most_children> values;
        for (std::size_t i = 0; i < open.size(); ++i) {
            const View::Way& way = view.ways[children.edge(open[i]).number];
            const auto reading =
                static_cast<Reading>(children.state(open[i]).readings[number] >> way.shift);
            values[i] = fetch(view.table->index().number(reading, way.blank));
        }
        std::size_t count = 0;
        for (std::size_t i = 0; i < open.size(); ++i) {
            State& state = children.state(open[i]);
            state.value = std::max(state.value, static_cast<std::uint8_t>(*values[i] + 1));
            open[count] = open[i];
            count += state.value <= state.left ? 1 : 0;
        }
        return count;
    }

    void add_view(const LineTable& table, const Board& board, Symmetry symmetry,
                  std::array<unsigned, 2>& by_axis);

    Shape shape_;
    std::array<Tile, max_cells> goal_{};
    State root_{};
    std::vector<View> views_;
};

}  // namespace slidetb::core
