#pragma once

#include <bit>
#include <utility>

#include "common/puzzle/symmetry.hpp"

namespace slidetb::core {

/// A walk through a move table at two bits a move, so that it is mirrored and spelt a word
/// at a time, without allocating.
class PackedMoves {
public:
    /// A table's greatest distance fits a byte.
    static constexpr unsigned capacity = 256;
    static constexpr unsigned per_word = 32;

    void clear() { last_ = size_ = 0; }

    /// Adds so many moves, lowest bits first, and fewer than `per_word`. Returns false if there is
    /// no room.
    bool append(std::uint64_t moves, unsigned count) {
        const unsigned used = size_ % per_word;
        last_ |= moves << 2 * used;
        if (used + count >= per_word) {
            if (size_ >= capacity) return false;
            full_[size_ / per_word] = std::exchange(last_, moves >> 2 * (per_word - used));
        }
        size_ += count;
        return true;
    }

    /// The moves, lowest bits first, below a set bit that marks their end. Never zero.
    /// There must be fewer than `per_word`.
    std::uint64_t word() const { return last_ | std::uint64_t{1} << 2 * size_; }
    void assign(std::uint64_t word) {
        size_ = size_of(word);
        last_ = word ^ std::uint64_t{1} << 2 * size_;
    }
    static unsigned size_of(std::uint64_t word) {
        return static_cast<unsigned>(std::bit_width(word)) / 2;
    }

    using Letters = std::array<char, capacity + per_word>;
    /// Each move is taken back through the symmetry.
    std::string_view spell(Symmetry undone, Letters& room) const;

private:
    unsigned size_ = 0;
    std::uint64_t last_ = 0;  // apart, since a store whose place has to be worked out is slow
    std::array<std::uint64_t, capacity / per_word> full_{};
};

}  // namespace slidetb::core
