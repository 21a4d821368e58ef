#pragma once

#include <atomic>

#include "common/puzzle/packed_moves.hpp"
#include "common/system/compiler.hpp"
#include "common/system/pages.hpp"
#include "common/tables/move_table.hpp"

namespace slidetb::core {

/// Every solution of a table as small as 3x3's, a word each (see PackedMoves), once enough boards
/// have come to pay for finding them all. Safe to share between threads.
class SolutionMemo {
public:
    /// The table must outlive it.
    explicit SolutionMemo(const ParentTable& table) : table_(table) {}

    /// One of the calls fills the memo, while other threads walk on.
    void count_walk() const;

    /// Returns false if the board has to be walked.
    bool recall(MoveIndex::Entry entry, PackedMoves& moves) const {
        if (!filled() || word_of(entry) == 0) return false;
        moves.assign(word_of(entry));
        return true;
    }

    void prefetch(MoveIndex::Entry entry) const {
        if (filled()) core::prefetch(&word_of(entry));
    }

private:
    bool filled() const { return filled_.load(std::memory_order_acquire); }
    std::uint64_t& word_of(MoveIndex::Entry entry) const {
        return words_[static_cast<std::size_t>(table_.index().number(entry))];
    }
    void fill() const;

    const ParentTable& table_;
    mutable Pages<std::uint64_t> words_;
    mutable std::atomic<std::uint64_t> walks_ = 0;
    mutable std::atomic<bool> filled_ = false;
};

}  // namespace slidetb::core
