#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <vector>

#include "common/puzzle/shape.hpp"

namespace slidetb::core {

/// Recognises moves that end in a duplicate: a sequence with the same effect as one that is
/// shorter, or as long and earlier in the order of moves, and that needs no more room. The first
/// shortest solution in that order contains none, so a search for it can skip them all.
/// (Taylor and Korf, 1993.)
class Automaton {
public:
    using State = std::uint32_t;
    static constexpr State start = 1;
    static constexpr State duplicate = 0;

    /// With only the duplicates of this length, which undo a move, every shortest solution is kept.
    static constexpr unsigned shortest = 2;

    /// Knows the duplicates of up to `length` moves.
    Automaton(Shape shape, MoveOrder order, unsigned length);

    const MoveOrder& order() const { return order_; }
    State next(State state, Move move) const { return next_[state][code(move)]; }

private:
    MoveOrder order_;
    std::vector<std::array<State, 4>> next_;
};

/// Builds each automaton once. Safe to share between threads.
class Automata {
public:
    const Automaton& get(Shape shape, MoveOrder order, unsigned length) {
        const std::scoped_lock lock(mutex_);
        return built_.try_emplace({shape, order, length}, shape, order, length).first->second;
    }

private:
    std::mutex mutex_;
    std::map<std::tuple<Shape, MoveOrder, unsigned>, Automaton> built_;
};

}  // namespace slidetb::core
