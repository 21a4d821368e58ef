#include "common/index/pattern_index.hpp"

namespace slidetb::core {

PatternIndex::PatternIndex(Shape shape, unsigned tiles)
    : layout_(shape, tiles), orders_(static_cast<std::uint32_t>(factorial(tiles))) {
    // A tile passes at most the rest of a row.
    for (unsigned first = 0; first < tiles; ++first) {
        for (unsigned last = first + 1; last < std::min(tiles, first + shape.columns); ++last) {
            const std::uint32_t flip = (last - first) % 2 * orders_;
            carries_[first * max_pattern_tiles + last] = {Rotation(tiles, first, last), flip};
            carries_[last * max_pattern_tiles + first] = {Rotation(tiles, last, first), flip};
        }
    }
}

}  // namespace slidetb::core
