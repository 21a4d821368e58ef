#pragma once

#include <atomic>

#include "common/system/compiler.hpp"
#include "common/system/pages.hpp"

namespace slidetb::core {

/// Every solution of a small table, a word each (see PackedMoves), once enough boards have come to
/// pay for finding them all. Safe to share between threads.
class SolutionMemo {
public:
    /// With no boards, it stays empty.
    explicit SolutionMemo(std::uint64_t boards) : boards_(boards) {}

    /// Counts a walk. One of them calls `fill` with a zero for each board, while other threads walk
    /// on.
    template <class Fill>
    void count_walk(Fill fill) const {
        if (boards_ == 0 || walks_++ != boards_ / boards_for_a_walk) return;
        words_ = HugePages<std::uint64_t>(boards_);
        fill(words_.data());
        filled_.store(true, std::memory_order_release);
    }

    /// 0 if the board has to be walked.
    std::uint64_t recall(std::uint64_t board) const { return filled() ? words_.data()[board] : 0; }
    void prefetch(std::uint64_t board) const {
        if (filled()) core::prefetch(words_.data() + board);
    }

private:
    /// Filling in this many takes a little longer than one walk.
    static constexpr unsigned boards_for_a_walk = 64;

    bool filled() const { return filled_.load(std::memory_order_acquire); }

    std::uint64_t boards_;
    mutable HugePages<std::uint64_t> words_;
    mutable std::atomic<std::uint64_t> walks_ = 0;
    mutable std::atomic<bool> filled_ = false;
};

}  // namespace slidetb::core
