#pragma once

#include <cstdint>
#include <vector>

#include "common/puzzle/shape.hpp"
#include "common/system/shared_list.hpp"
#include "query/search/exact/deadline.hpp"

namespace slidetb::core {

/// Recognises moves that end in a duplicate: a sequence with the same effect as one that is
/// shorter, or as long and earlier in the order of moves, and that needs no more room. The first
/// shortest solution in that order contains none, so a search for it can skip them all.
/// (Taylor and Korf, 1993.)
class DuplicatePruner {
public:
    /// What matters of the moves so far: a state of the matcher, above the moves that it allows.
    using History = std::uint32_t;

    /// With only the duplicates of this length, which undo a move, every shortest solution is kept.
    static constexpr unsigned shortest = 2;
    /// Each two moves more take several times as long to learn. Past this, that does not pay.
    static constexpr unsigned longest = 12;

    /// Learns the duplicates of up to `length` moves, unless `stop` says true first.
    static std::optional<DuplicatePruner> build(Shape shape, MoveOrder order, unsigned length,
                                                const std::function<bool()>& stop);

    History start() const { return start_; }
    static MoveSet allowed(History history) { return history & 15U; }

    static History narrowed(History history, unsigned moves) { return history & (moves | ~15U); }

    /// The move must be allowed.
    History after(History history, Move move) const { return next_[history >> 4U][code(move)]; }

    /// The codes of some moves, first to last.
    const std::array<std::uint32_t, 4>& in_order(MoveSet moves) const { return in_order_[moves]; }

private:
    explicit DuplicatePruner(MoveOrder order);

    History start_ = 0;
    std::vector<std::array<History, 4>> next_;
    std::array<std::array<std::uint32_t, 4>, 16> in_order_{};
};

/// Keeps the pruners that have been built for one shape. Safe to share between threads.
class DuplicatePruners {
public:
    /// If the deadline passes, one that knows fewer duplicates.
    const DuplicatePruner& get(Shape shape, MoveOrder order, unsigned length,
                               Deadline& deadline) const;

private:
    struct Built {
        MoveOrder order;
        unsigned length;
        DuplicatePruner pruner;
    };

    SharedList<Built> built_;
};

}  // namespace slidetb::core
