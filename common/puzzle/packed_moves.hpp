#pragma once

#include <bit>
#include <cstring>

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

    /// Adds so many moves, lowest bits first, and up to 13. Requires `size() < capacity`.
    void append(std::uint32_t moves, unsigned count) {
        std::byte* const end = reinterpret_cast<std::byte*>(words_.data()) + size_ / 4;
        const unsigned used = 2 * (size_ % 4);
        const std::uint32_t bits =
            (static_cast<std::uint32_t>(*end) & ~(~0U << used)) | moves << used;
        std::memcpy(end, &bits, sizeof bits);
        size_ += count;
    }

    /// The moves, lowest bits first, below a set bit that marks their end. Never zero.
    /// Requires `size() < per_word`.
    std::uint64_t word() const {
        const std::uint64_t end = std::uint64_t{1} << 2 * size_;
        return (words_[0] & (end - 1)) | end;
    }
    void assign(std::uint64_t word) {
        words_[0] = word;
        size_ = static_cast<unsigned>(std::bit_width(word)) / 2;
    }

    using Letters = std::array<char, capacity + per_word>;
    /// Each move is taken back through the symmetry.
    std::string_view spell(Symmetry undone, Letters& room) const;

private:
    unsigned size_ = 0;
    std::array<std::uint64_t, capacity / per_word + 1> words_{};  // anything past `size_` is stale
};

}  // namespace slidetb::core
