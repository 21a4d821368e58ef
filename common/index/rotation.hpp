#pragma once

#include <cstdint>
#include <vector>

#include "common/index/rank.hpp"
#include "common/system/compiler.hpp"

namespace slidetb::core {

/// What a move does to a rank. Read the tiles row by row: a slide takes one of them out of that
/// order and puts it back a few places away. Only the digits of those places change, and by
/// themselves they say how, so a small table over that window of digits does the work.
class Rotation {
public:
    static constexpr unsigned max_tiles = 13;

    /// Changes nothing, as a horizontal move does.
    Rotation() = default;

    /// Carries the tile at place `from`, of `tiles` places, to place `to`.
    Rotation(unsigned tiles, unsigned from, unsigned to);

    Rank operator()(Rank rank) const {
        // The product wraps around to the fraction (rank mod period) / period. Scaled by the number
        // of windows, that is the window's value, without a division.
        const std::uint64_t fraction = (rank >> shift_) * reciprocal_;
        const auto window = static_cast<std::size_t>(multiply_high(fraction, windows_));
        return rank + change_[window];
    }

private:
    std::uint64_t reciprocal_ = 0;  // 2⁶⁴ / period, rounded up
    std::uint32_t windows_ = 1;
    // The fraction is exact while rank × period < 2⁶⁴, which 13! × 13! is not. So both lose the
    // low bits that no window depends on.
    unsigned shift_ = 0;
    std::vector<Rank> change_{0};  // a negative one wraps around
};

}  // namespace slidetb::core
