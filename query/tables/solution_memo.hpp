#pragma once

#include <atomic>

#include "common/system/compiler.hpp"
#include "common/system/pages.hpp"

namespace slidetb::core {

/// The solutions that a small table has given, a word each (see PackedMoves), so that a walk can
/// end at any board solved before. Safe to share between threads.
class SolutionMemo {
public:
    /// With no boards, it never starts.
    explicit SolutionMemo(std::uint64_t boards) : words_(boards) {}

    /// Counts a walk, and says whether to store it. For a few boards, touching the memory would
    /// cost more than it saves.
    bool wants_walk() const {
        if (started()) return true;
        if (words_.size() > 0) ++walks_;
        return false;
    }

    /// 0 if the board is new.
    std::uint64_t recall(std::uint64_t board) const {
        return started() ? word(board).load(std::memory_order_relaxed) : 0;
    }
    void store(std::uint64_t board, std::uint64_t solution) const {
        word(board).store(solution, std::memory_order_relaxed);
    }
    void prefetch(std::uint64_t board) const {
        if (started()) core::prefetch(words_.data() + board);
    }

private:
    bool started() const { return walks_.load(std::memory_order_relaxed) >= 256; }
    std::atomic_ref<std::uint64_t> word(std::uint64_t board) const {
        return std::atomic_ref(words_.data()[board]);
    }

    Pages<std::uint64_t> words_;
    mutable std::atomic<unsigned> walks_ = 0;
};

}  // namespace slidetb::core
