#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "common/puzzle/shape.hpp"
#include "common/system/fork_safe_mutex.hpp"
#include "query/search/deadline.hpp"

namespace slidetb::core {

/// Recognises moves that end in a duplicate: a sequence with the same effect as one that is
/// shorter, or as long and earlier in the order of moves, and that needs no more room. The first
/// shortest solution in that order contains none, so a search for it can skip them all.
/// (Taylor and Korf, 1993.)
class DuplicatePruner {
public:
    using State = std::uint32_t;
    static constexpr State start = 1;
    static constexpr State duplicate = 0;

    /// With only the duplicates of this length, which undo a move, every shortest solution is kept.
    static constexpr unsigned shortest = 2;

    /// Learns the duplicates of up to `length` moves, unless `stop` says true first.
    static std::optional<DuplicatePruner> build(Shape shape, MoveOrder order, unsigned length,
                                                const std::function<bool()>& stop);

    const MoveOrder& order() const { return order_; }
    State next(State state, Move move) const { return next_[state][code(move)]; }

private:
    explicit DuplicatePruner(MoveOrder order) : order_(order), next_(1) {}

    MoveOrder order_;
    std::vector<std::array<State, 4>> next_;
};

/// Builds each pruner once. Safe to share between threads.
class DuplicatePruners {
public:
    /// One that knows fewer duplicates will do if the deadline passes, or rather than waiting for
    /// another thread.
    const DuplicatePruner& get(Shape shape, MoveOrder order, unsigned length, Deadline& deadline);

private:
    struct Slot {
        bool claimed = false;
        std::optional<DuplicatePruner> pruner;
    };

    ForkSafeMutex mutex_;
    std::map<std::tuple<Shape, MoveOrder, unsigned>, Slot> slots_;
};

}  // namespace slidetb::core
