#include "query/tables/pattern_index.hpp"

namespace slidetb::core {

PatternIndex::PatternIndex(Shape shape, unsigned tiles)
    : layout_(shape, tiles), row_size_(factorial(tiles) / 2) {
    // A tile passes at most the rest of a row.
    for (unsigned first = 0; first < tiles; ++first) {
        for (unsigned last = first + 1; last < std::min(tiles, first + shape.columns); ++last) {
            rotations_[first][last] = Rotation(tiles, first, last);
            rotations_[last][first] = Rotation(tiles, last, first);
        }
    }
}

}  // namespace slidetb::core
