#include "common/puzzle/packed_moves.hpp"

#include <cstring>

#include "common/system/compiler.hpp"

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

std::string_view PackedMoves::spell(Symmetry undone, Letters& room) const {
    constexpr std::uint64_t direction_bits = 0x5555'5555'5555'5555;
    for (std::size_t i = 0; i * per_word < size_; ++i) {
        std::uint64_t word = i < size_ / per_word ? full_[i] : last_;
        const std::uint64_t horizontal = word >> 1U & direction_bits;
        if (undone.flip_rows) word ^= horizontal ^ direction_bits;
        if (undone.flip_columns) word ^= horizontal;
        if (undone.transpose) word ^= direction_bits << 1U;
        SLIDETB_UNROLL
        for (std::size_t byte = 0; byte < 8; ++byte) {
            std::memcpy(&room[i * per_word + 4 * byte], &letters_of_byte[word >> 8 * byte & 255U],
                        4);
        }
    }
    return {room.data(), size_};
}

}  // namespace slidetb::core
