#pragma once

#include "common/format/catalog.hpp"
#include "common/index/layout.hpp"
#include "common/index/rotation.hpp"

namespace slidetb::core {

/// Where a pattern's k tiles stand, and the order that they read in: its rank, plus k! if it is
/// odd.
struct Arrangement {
    CellSet tiles = 0;
    std::uint32_t order = 0;
};

/// A tile's slide to a free cell beside it, as the masks that an index needs.
struct Hop {
    CellSet both = 0;
    CellSet before_old = 0;
    CellSet before_new = 0;

    Hop() = default;
    Hop(Cell from, Cell to)
        : both(only(from) | only(to)),
          before_old(cells_before(from) & ~only(to)),
          before_new(cells_before(to) & ~only(from)) {}
};

/// Numbers the entries of every pattern of so many tiles on a shape.
class PatternIndex {
public:
    PatternIndex(Shape shape, unsigned tiles);

    const Layout& layout() const { return layout_; }
    std::uint64_t size() const { return layout_.size() * orders_; }

    Arrangement arrangement(CellSet tiles, Rank rank, bool odd) const {
        return {tiles, static_cast<std::uint32_t>(odd ? orders_ + rank : rank)};
    }

    std::uint64_t number(Arrangement at, Cell blank) const {
        return number(layout_.number(at.tiles, blank), at.order);
    }
    std::uint64_t number(std::uint32_t placement, std::uint32_t order) const {
        return placement * orders_ + order / 2U;
    }

    Arrangement after(Arrangement at, const Hop& hop) const {
        const std::size_t old_place = size_of(at.tiles & hop.before_old);
        const std::size_t new_place = size_of(at.tiles & hop.before_new);
        const Rank order = rotations_[old_place * max_pattern_tiles + new_place](at.order) +
                           (old_place + new_place) % 2 * orders_;
        return {at.tiles ^ hop.both,
                static_cast<std::uint32_t>(std::min(order, order - 2 * orders_))};
    }

private:
    Layout layout_;
    Rank orders_;
    std::array<Rotation, std::size_t{max_pattern_tiles} * max_pattern_tiles>
        rotations_;  // by old and new place
};

}  // namespace slidetb::core
