#pragma once

#include "common/format/catalog.hpp"
#include "common/index/layout.hpp"
#include "common/index/rotation.hpp"

namespace slidetb::core {

/// Where a pattern's tiles stand, and the rank and parity of the order that they read in.
struct Arrangement {
    CellSet tiles = 0;
    std::uint16_t rank = 0;
    std::uint16_t odd = 0;
};

/// Numbers the entries of every pattern of so many tiles on a shape.
class PatternIndex {
public:
    PatternIndex(Shape shape, unsigned tiles);

    const Layout& layout() const { return layout_; }
    std::uint64_t size() const { return std::uint64_t{2} * layout_.size() * row_size_; }

    std::uint64_t number(Arrangement at, Cell blank) const {
        return (std::uint64_t{2} * layout_.number(at.tiles, blank) + at.odd) * row_size_ +
               at.rank / 2U;
    }

    /// After one of the tiles slides to a free cell beside it.
    Arrangement after(Arrangement at, Cell from, Cell to) const {
        const CellSet others = at.tiles ^ only(from);
        const unsigned old_place = size_of(others & cells_before(from));
        const unsigned new_place = size_of(others & cells_before(to));
        return {others | only(to),
                static_cast<std::uint16_t>(rotations_[old_place][new_place](at.rank)),
                static_cast<std::uint16_t>((at.odd + old_place + new_place) % 2)};
    }

private:
    Layout layout_;
    std::uint64_t row_size_;
    std::array<std::array<Rotation, max_pattern_tiles>, max_pattern_tiles> rotations_;
};

}  // namespace slidetb::core
