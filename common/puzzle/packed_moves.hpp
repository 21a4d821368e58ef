#pragma once

#include <bit>

#include "common/puzzle/symmetry.hpp"

namespace slidetb::core {

/// A walk through a move table at two bits a move, so that it is mirrored and spelt a word
/// at a time, without allocating.
class PackedMoves {
public:
    /// A table's greatest distance fits a byte.
    static constexpr unsigned capacity = 256;
    static constexpr unsigned per_word = 32;

    unsigned size() const { return size_; }
    void clear() { size_ = 0; }

    /// Adds so many moves, lowest bits first, and up to a word of them. Requires `size() <
    /// capacity`.
    void append(std::uint64_t moves, unsigned count) {
        const unsigned word = size_ / per_word;
        words_[word] = (words_[word] & low_bits(shift(size_))) | moves << shift(size_);
        words_[word + 1] = moves >> 1U >> (63 - shift(size_));
        size_ += count;
    }

    /// The moves, lowest bits first, below a set bit that marks their end. Never zero.
    /// Requires `size() < per_word`.
    std::uint64_t word() const {
        return (words_[0] & low_bits(shift(size_))) | std::uint64_t{1} << shift(size_);
    }
    void assign(std::uint64_t word) {
        words_[0] = word;
        size_ = static_cast<unsigned>(std::bit_width(word)) / 2;
    }

    using Letters = std::array<char, capacity + per_word>;
    /// Each move is taken back through the symmetry.
    std::string_view spell(Symmetry undone, Letters& room) const;

private:
    static constexpr unsigned shift(unsigned i) { return 2 * (i % per_word); }
    static constexpr std::uint64_t low_bits(unsigned count) {
        return (std::uint64_t{1} << count) - 1;
    }

    unsigned size_ = 0;
    std::array<std::uint64_t, capacity / per_word + 1> words_{};  // anything past `size_` is stale
};

}  // namespace slidetb::core
