#pragma once

#include "query/search/estimate.hpp"
#include "query/tables/move_table.hpp"

namespace slidetb::core {

/// The perfect Estimate: a move table's own distance.
class ExactDistance {
public:
    using State = MoveTable::Entry;
    static constexpr std::size_t batch = 1;
    static constexpr unsigned run_slack = 1;

    /// The board must be solvable.
    ExactDistance(const MoveTable& table, const Board& board)
        : table_(table), root_(table.index().entry(board)) {}

    unsigned value() const { return table_.distance(root_); }
    static std::size_t state_bytes() { return sizeof(State); }
    State start(unsigned /*bound*/) const { return root_; }

    void slide(Children<State> children) const {
        for (std::size_t i = 0; i < children.size(); ++i) {
            children.state(i) = table_.index().after(children.state(i), children.edge(i).move());
        }
    }
    bool admits(const State& state, unsigned left, unsigned spare) const {
        return table_.distance(state) + spare <= left;
    }

private:
    const MoveTable& table_;
    MoveTable::Entry root_;
};

}  // namespace slidetb::core
