#pragma once

#include <atomic>

#include "common/puzzle/packed_moves.hpp"
#include "common/system/compiler.hpp"
#include "common/system/pages.hpp"
#include "common/tables/move_table.hpp"

namespace slidetb::core {

/// The solutions of the boards nearest to the goal, once enough walks have come to pay for finding
/// them. That is all of 3x3, and about the second half of a walk on 3x4. It serves single-tile
/// moves, and is safe to share between threads.
class SolutionMemo {
public:
    /// The table must outlive it.
    explicit SolutionMemo(const MoveTable& table);

    /// Counts so many more walks, and says whether it is filled. One of the calls fills it, while
    /// other threads walk on.
    bool serves(std::size_t walks) const {
        return kept_.load(std::memory_order_acquire) != Kept::none || count(walks);
    }
    bool has_all() const { return kept_.load(std::memory_order_acquire) == Kept::all; }

    // The rest is for a memo that is filled.

    void prefetch(MoveIndex::Entry entry) const { core::prefetch(&slot(entry)); }

    /// The board's solution as a word (see PackedMoves), or 0 if it was not kept.
    std::uint64_t recall(MoveIndex::Entry entry) const {
        const std::uint64_t word = slot(entry) ^ tag(entry);
        return word % (std::uint64_t{1} << tag_bits_) == 0 ? word >> tag_bits_ : 0;
    }

private:
    enum class Kept : std::uint8_t { none, some, all };

    static constexpr unsigned slot_bits = 18;
    static constexpr std::size_t most_slots = std::size_t{1} << slot_bits;

    // A slot keeps the first board that comes to it: its solution, and below that its tag, which is
    // the part of its number that the slot's place does not show.
    std::uint64_t tag(MoveIndex::Entry entry) const {
        return table_.index().number(entry) >> slot_bits;
    }
    std::uint64_t& slot(MoveIndex::Entry entry) const {
        return slots_[static_cast<std::size_t>(table_.index().number(entry) ^ tag(entry)) %
                      most_slots];
    }
    bool count(std::size_t walks) const;
    /// Returns how many boards it has kept.
    std::size_t fill() const;

    const MoveTable& table_;
    unsigned tag_bits_;
    mutable Pages<std::uint64_t> slots_;
    mutable std::atomic<std::uint64_t> walks_ = 0;
    mutable std::atomic<Kept> kept_ = Kept::none;
};

}  // namespace slidetb::core
