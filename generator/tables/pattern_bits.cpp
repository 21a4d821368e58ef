#include "generator/tables/pattern_bits.hpp"

#include <cstring>

namespace slidetb::core {

void PatternBits::read(std::uint64_t offset, std::span<std::uint8_t> out) const {
    std::size_t word = offset * 8 / word_bits_;
    auto skipped = static_cast<unsigned>(offset * 8 % word_bits_);
    const auto next_word = [&] {
        Word full = 0;
        for (unsigned filled = 0; filled < 64 && word < words_.size();) {
            const unsigned taken = std::min(word_bits_ - skipped, 64 - filled);
            full |= words_[word] >> skipped << filled;
            filled += taken;
            skipped += taken;
            if (skipped == word_bits_) {
                skipped = 0;
                ++word;
            }
        }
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
