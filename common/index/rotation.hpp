#pragma once

#include <cstdint>
#include <memory>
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

    /// Valid as long as its Rotation, and small enough to be copied to where a loop needs it.
    struct View {
        static constexpr Rank no_change = 0;

        const Rank* change = &no_change;  // by window; a negative one wraps around
        std::uint64_t reciprocal = 0;     // 2⁶⁴ / period, rounded up
        std::uint32_t windows = 1;
        // The fraction is exact while rank × period < 2⁶⁴, which 13! × 13! is not. So both lose the
        // low bits that no window depends on.
        unsigned shift = 0;

        Rank operator()(Rank rank) const {
            // The product wraps around to the fraction (rank mod period) / period. Scaled by the
            // number of windows, that is the window's value, without a division.
            const std::uint64_t fraction = (rank >> shift) * reciprocal;
            return rank + change[multiply_high(fraction, windows)];
        }
    };

    /// Changes nothing, as a horizontal move does.
    Rotation() = default;

    /// Carries the tile at place `from`, of `tiles` places, to place `to`.
    Rotation(unsigned tiles, unsigned from, unsigned to);

    Rank operator()(Rank rank) const { return view_(rank); }
    const View& view() const { return view_; }

private:
    View view_;
    std::shared_ptr<std::vector<Rank>> change_;  // so that a copy's view is valid too
};

}  // namespace slidetb::core
