#include "common/index/rotation.hpp"

#include <array>
#include <bit>

namespace slidetb::core {
namespace {

using Digits = std::array<unsigned, Rotation::max_tiles>;

// The carried tile passes one neighbour at a time. Of two neighbours, the first is the smaller
// exactly when its digit is no greater, and the larger one gains or loses the other as a smaller
// tile behind it. Each function gives the window's new value, with no branch to mispredict.

Rank carried_back(const Digits& digits, unsigned tiles, unsigned first, unsigned last) {
    unsigned carried = digits[first];
    Rank value = 0;
    for (unsigned place = first; place < last; ++place) {
        const auto is_smaller = static_cast<unsigned>(carried <= digits[place + 1]);
        value = value * (tiles - place) + digits[place + 1] + is_smaller;
        carried -= 1 - is_smaller;
    }
    return value * (tiles - last) + carried;
}

Rank carried_to_front(const Digits& digits, unsigned tiles, unsigned first, unsigned last) {
    unsigned carried = digits[last];
    Rank value = 0;
    Rank weight = 1;
    for (unsigned place = last; place > first; --place) {
        const auto is_larger = static_cast<unsigned>(digits[place - 1] <= carried);
        value += weight * (digits[place - 1] - (1 - is_larger));
        weight *= tiles - place;
        carried += is_larger;
    }
    return value + weight * carried;
}

}  // namespace

Rotation::Rotation(unsigned tiles, unsigned from, unsigned to) {
    if (from == to) return;
    const unsigned first = std::min(from, to);
    const unsigned last = std::max(from, to);
    const Rank period = factorial(tiles - first);
    const Rank weight = factorial(tiles - last - 1);
    const auto shift = static_cast<unsigned>(std::countr_zero(weight));
    const auto windows = static_cast<std::uint32_t>(period / weight);
    change_ = std::make_shared<std::vector<Rank>>(windows);
    view_ = {change_->data(), UINT64_MAX / (period >> shift) + 1, windows, shift};

    Digits counter{};
    for (std::uint32_t window = 0; window < windows; ++window) {
        const Rank rotated = from < to ? carried_back(counter, tiles, first, last)
                                       : carried_to_front(counter, tiles, first, last);
        (*change_)[window] = (rotated - window) * weight;

        for (unsigned place = last; ++counter[place] == tiles - place && place > first; --place) {
            counter[place] = 0;
        }
    }
}

}  // namespace slidetb::core
