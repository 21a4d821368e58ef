#include "common/puzzle/moves.hpp"

#include <bit>
#include <cstring>

namespace slidetb::core {
namespace {

constexpr auto letters_of_byte = [] {
    std::array<std::array<char, 4>, 256> letters{};
    for (unsigned byte = 0; byte < 256; ++byte) {
        for (unsigned i = 0; i < 4; ++i) letters[byte][i] = letter(all_moves[byte >> 2 * i & 3U]);
    }
    return letters;
}();

}  // namespace

void Moves::append_packed(std::uint64_t packed) {
    const std::uint64_t first = words_[0] & low_bits(shift(size_));
    words_[0] = first | packed << shift(size_);
    words_[1] = packed >> 1U >> (63 - shift(size_));
    size_ += static_cast<unsigned>(std::bit_width(packed)) / 2;
}

void Moves::mirror(bool flip_rows, bool flip_columns, bool transpose) {
    constexpr std::uint64_t direction_bits = 0x5555'5555'5555'5555;
    for (unsigned i = 0; i * per_word < size_; ++i) {
        const std::uint64_t horizontal = words_[i] >> 1U & direction_bits;
        if (flip_rows) words_[i] ^= horizontal ^ direction_bits;
        if (flip_columns) words_[i] ^= horizontal;
        if (transpose) words_[i] ^= direction_bits << 1U;
    }
}

char* Moves::spell(char* out) const {
    for (std::size_t i = 0; i * per_word < size_; ++i) {
        const std::uint64_t word = words_[i];
        for (std::size_t byte = 0; byte < 8; ++byte) {
            std::memcpy(out + i * per_word + 4 * byte, &letters_of_byte[word >> 8 * byte & 255U],
                        4);
        }
    }
    return out + size_;
}

std::string Moves::letters() const {
    std::array<char, capacity> text;
    return {text.data(), spell(text.data())};
}

}  // namespace slidetb::core
