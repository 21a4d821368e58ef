#include "common/index/rotation.hpp"

#include <array>
#include <bit>
#include <limits>

namespace slidetb::core {
namespace {

using Digits = std::array<unsigned, Rotation::max_tiles>;

/// Swaps the tiles at `place` and `place + 1`. The first is the smaller exactly when its digit is
/// no greater, and the larger one gains or loses the other as a smaller tile behind it.
void swap_neighbours(Digits& digits, unsigned place) {
    const unsigned first = digits[place];
    const unsigned second = digits[place + 1];
    digits[place] = first <= second ? second + 1 : second;
    digits[place + 1] = first <= second ? first : first - 1;
}

}  // namespace

Rotation::Rotation(unsigned tiles, unsigned from, unsigned to) {
    if (from == to) return;
    const unsigned first = std::min(from, to);
    const unsigned last = std::max(from, to);
    const Rank period = factorial(tiles - first);
    const Rank weight = factorial(tiles - last - 1);
    shift_ = static_cast<unsigned>(std::countr_zero(weight));
    reciprocal_ = std::numeric_limits<std::uint64_t>::max() / (period >> shift_) + 1;
    windows_ = static_cast<std::uint32_t>(period / weight);
    change_.resize(windows_);

    Digits counter{};
    for (std::uint32_t window = 0; window < windows_; ++window) {
        Digits digits = counter;
        for (unsigned place = from; place < to; ++place) swap_neighbours(digits, place);
        for (unsigned place = from; place > to; --place) swap_neighbours(digits, place - 1);
        Rank rotated = 0;
        for (unsigned place = first; place <= last; ++place) {
            rotated = rotated * (tiles - place) + digits[place];
        }
        change_[window] = (rotated - window) * weight;

        for (unsigned place = last; ++counter[place] == tiles - place && place > first; --place) {
            counter[place] = 0;
        }
    }
}

}  // namespace slidetb::core
