#pragma once

#include "common/distances/coarser.hpp"
#include "query/search/exact/distance_tables.hpp"
#include "query/search/exact/tile_distance.hpp"

namespace slidetb::core {

/// An Estimate for a goal that asks for less: the highest of the TileDistance and of up to two
/// distance tables. With the goal's own table it is perfect, and the search is a walk.
class TableBound {
public:
    struct State {
        std::array<unsigned, 2> distances;  // by table
        TileDistance::State tiles;
    };

    static constexpr std::size_t batch = 1;
    static constexpr unsigned run_slack = 1;

    TableBound(const Colouring& goal, Metric metric, const DistanceTables::Some& tables,
               const Board& board)
        : tiles_(goal, metric, board), root_{{}, tiles_.start(0)} {
        for (const auto& table : tables) {
            const Colouring::ByTile colours =
                coarsening(GoalColours::of(goal), table->goal()).value();
            Board coarse;
            coarse.assign(board.shape(), [&](Cell cell) { return colours[board[cell]]; });
            root_.distances[views_.size()] = table->distance(coarse);
            views_.push_back({table, colours});
        }
    }

    unsigned value() const { return std::max(tiles_.value(), std::ranges::max(root_.distances)); }

    std::size_t state_bytes() const { return offsetof(State, tiles) + tiles_.state_bytes(); }
    const State& start(unsigned /*bound*/) const { return root_; }

    void slide(Children<State> children) const {
        for (std::size_t i = 0; i < children.size(); ++i) {
            State& state = children.state(i);
            tiles_.slide(state.tiles, children.edge(i));
            for (std::size_t view = 0; view < views_.size(); ++view) {
                const auto& [table, colours] = views_[view];
                const std::uint64_t entry =
                    table->index().entry(state.tiles.cells.data(), colours.data());
                state.distances[view] =
                    DistanceTable::beside(state.distances[view], table->code(entry));
            }
        }
    }

    bool admits(const State& state, unsigned left, unsigned spare) const {
        return std::ranges::max(state.distances) <= left - std::min(left, spare) &&
               tiles_.admits(state.tiles, left, spare);
    }

private:
    struct View {
        std::shared_ptr<const DistanceTable> table;
        Colouring::ByTile colours;  // its own, by the goal's
    };

    TileDistance tiles_;
    State root_;
    std::vector<View> views_;
};

}  // namespace slidetb::core
