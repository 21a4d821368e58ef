#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <string>

#include "common/puzzle/move.hpp"

namespace slidetb::core {

/// A sequence of moves at two bits each, so that a solution is copied, mirrored and spelt a word
/// at a time, without allocating.
class Moves {
public:
    static constexpr unsigned capacity = 1024;
    static constexpr unsigned per_word = 32;

    Moves() = default;
    explicit Moves(std::span<const Move> moves) {
        for (const Move move : moves) push_back(move);
    }

    unsigned size() const { return size_; }
    bool empty() const { return size_ == 0; }
    void clear() { size_ = 0; }

    Move operator[](unsigned i) const {
        return static_cast<Move>(words_[i / per_word] >> shift(i) & 3U);
    }

    /// Requires `size() < capacity`.
    void push_back(Move move) {
        std::uint64_t& word = words_[size_ / per_word];
        word = (word & low_bits(shift(size_))) | std::uint64_t{code(move)} << shift(size_);
        ++size_;
    }

    /// The moves, lowest bits first, below a set bit that marks their end. Never zero.
    /// Requires `size() < per_word`.
    std::uint64_t packed() const {
        return (words_[0] & low_bits(shift(size_))) | std::uint64_t{1} << shift(size_);
    }
    void assign_packed(std::uint64_t packed) {
        words_[0] = packed;
        size_ = static_cast<unsigned>(std::bit_width(packed)) / 2;
    }
    /// Requires `size() < per_word`.
    void append_packed(std::uint64_t packed);

    /// Swaps up with down, then left with right, then the two axes, as each is asked for.
    void mirror(bool flip_rows, bool flip_columns, bool transpose);

    /// Room that `spell` needs: it writes whole words, so past the last letter.
    unsigned spelling_room() const { return size_ + per_word; }
    /// Writes the letters, and returns their end.
    char* spell(char* out) const;
    std::string letters() const;

private:
    static constexpr unsigned shift(unsigned i) { return 2 * (i % per_word); }
    static constexpr std::uint64_t low_bits(unsigned count) {
        return (std::uint64_t{1} << count) - 1;
    }

    unsigned size_ = 0;
    std::array<std::uint64_t, capacity / per_word> words_{};  // anything past `size_` is stale
};

}  // namespace slidetb::core
