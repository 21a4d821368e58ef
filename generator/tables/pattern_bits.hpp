#pragma once

#include "generator/sweep/sweep.hpp"

namespace slidetb::core {

/// A pattern table's entries: the sweep's depth bits, without the gaps at the top of each word.
class PatternBits {
public:
    PatternBits(const Rows& rows, const Depths& depths)
        : words_(depths.bits.span()), word_bits_(rows.packing().word_bits) {}

    std::uint64_t length() const { return (words_.size() * word_bits_ + 7) / 8; }

    /// Any part of the stream. Threads may call it at once.
    void read(std::uint64_t offset, std::span<std::uint8_t> out) const;

private:
    std::span<const Word> words_;
    unsigned word_bits_;
};

}  // namespace slidetb::core
