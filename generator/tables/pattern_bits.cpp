#include "generator/tables/pattern_bits.hpp"

#include <cstring>

namespace slidetb::core {

void PatternBits::read(std::uint64_t offset, std::span<std::uint8_t> out) const {
    __extension__ using Wide = unsigned __int128;
    std::size_t word = offset * 8 / word_bits_;
    const auto skipped = static_cast<unsigned>(offset * 8 % word_bits_);
    Wide pending = words_[word++] >> skipped;
    unsigned pending_bits = word_bits_ - skipped;
    const auto next_word = [&] {
        for (; pending_bits < 64; pending_bits += word_bits_, ++word) {
            if (word < words_.size()) pending |= Wide{words_[word]} << pending_bits;
        }
        const auto full = static_cast<Word>(pending);
        pending >>= 64U;
        pending_bits -= 64;
        return full;
    };
    for (; out.size() > sizeof(Word); out = out.subspan(sizeof(Word))) {
        const Word full = next_word();
        std::memcpy(out.data(), &full, sizeof full);
    }
    const Word last = next_word();
    std::memcpy(out.data(), &last, out.size());
}

}  // namespace slidetb::core
