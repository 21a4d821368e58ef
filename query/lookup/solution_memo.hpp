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
    explicit SolutionMemo(const MoveTable& table) : table_(table) {}

    /// Counts so many more boards, and says whether it has their solutions. One of the calls fills
    /// the memo, while other threads walk on.
    bool serves(std::size_t boards) const {
        return filled_.load(std::memory_order_acquire) || count(boards);
    }

    void prefetch(MoveIndex::Entry entry) const {
        if (filled_.load(std::memory_order_acquire)) core::prefetch(&word_of(entry));
    }

    /// Returns false if the table does not lead to the goal from there.
    bool recall(MoveIndex::Entry entry, PackedMoves& moves) const {
        moves.assign(word_of(entry));
        return word_of(entry) != 0;
    }

private:
    bool count(std::size_t boards) const;
    std::uint64_t& word_of(MoveIndex::Entry entry) const {
        return words_[static_cast<std::size_t>(table_.index().number(entry))];
    }
    void fill() const;

    const MoveTable& table_;
    mutable Pages<std::uint64_t> words_;
    mutable std::atomic<std::uint64_t> walks_ = 0;
    mutable std::atomic<bool> filled_ = false;
};

}  // namespace slidetb::core
