#pragma once

#include "query/lookup/walker.hpp"
#include "query/search/exact/estimate.hpp"

namespace slidetb::core {

/// The perfect Estimate: a move table's own distance.
class ExactDistance {
public:
    using State = MoveTable::Entry;
    static constexpr std::size_t batch = 1;
    static constexpr unsigned run_slack = 1;

    /// The board must be solvable.
    ExactDistance(const Walker& walker, const Board& board)
        : walker_(walker), index_(walker.table().index()), root_(index_.entry(board)) {}

    unsigned value() const { return walker_.distance(root_); }
    static std::size_t state_bytes() { return sizeof(State); }
    State start(unsigned /*bound*/) const { return root_; }

    void slide(Children<State> children) const {
        for (std::size_t i = 0; i < children.size(); ++i) {
            children.state(i) = index_.after(children.state(i), children.edge(i).move());
        }
    }
    bool admits(const State& state, unsigned left, unsigned spare) const {
        return walker_.distance(state) + spare <= left;
    }

private:
    const Walker& walker_;
    const MoveIndex& index_;
    MoveTable::Entry root_;
};

}  // namespace slidetb::core
