#pragma once

#include <cstddef>
#include <span>

#include "common/puzzle/shape.hpp"

// What DepthFirst hands to an Estimate, a lower bound on the distance that follows a board's moves.
// An Estimate has:
//
//     State                  what it remembers of a board; trivial
//     state_bytes()          how many bytes of that it uses
//     Rules                  SingleTile or MultiTile, if it is for one metric only
//     batch                  the most nodes that it pays to expand at once
//     run_slack              how far over the moves left it may be in the middle of a move
//     value()                the bound for the root
//     start(bound)           the root's state, in a search for so many moves
//     slide(children)        makes each child's slide in its state, which is still its parent's
//     admits(state, left, spare)
//                            whether `left` more moves may be enough, with some of them to spare
namespace slidetb::core {

/// A move of the blank from one cell.
struct Edge {
    std::uint16_t number;

    Cell blank() const { return number / 4U; }
    Move move() const { return static_cast<Move>(number % 4U); }
};

struct Child {
    Edge edge;
    std::uint16_t parent;  // its place in the batch
};

/// States are stored, and copied, in these.
struct alignas(32) StateBlock {
    std::array<std::byte, 32> bytes;
};

template <class State>
struct Children {
    std::span<const Child> all;
    StateBlock* states;
    std::size_t blocks;  // in each state

    std::size_t size() const { return all.size(); }
    Edge edge(std::size_t i) const { return all[i].edge; }
    State& state(std::size_t i) const { return *reinterpret_cast<State*>(states + i * blocks); }
};

}  // namespace slidetb::core
