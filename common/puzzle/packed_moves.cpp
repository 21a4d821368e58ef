#include "common/puzzle/packed_moves.hpp"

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

void PackedMoves::append(std::uint64_t word) {
    const std::uint64_t first = words_[0] & low_bits(shift(size_));
    words_[0] = first | word << shift(size_);
    words_[1] = word >> 1U >> (63 - shift(size_));
    size_ += static_cast<unsigned>(std::bit_width(word)) / 2;
}

std::string_view PackedMoves::spell(Letters& room) const {
    for (std::size_t i = 0; i * per_word < size_; ++i) {
        const std::uint64_t word = words_[i];
        for (std::size_t byte = 0; byte < 8; ++byte) {
            std::memcpy(&room[i * per_word + 4 * byte], &letters_of_byte[word >> 8 * byte & 255U],
                        4);
        }
    }
    return {room.data(), size_};
}

}  // namespace slidetb::core
