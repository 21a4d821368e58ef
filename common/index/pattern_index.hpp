#pragma once

#include "common/index/layout.hpp"
#include "common/index/rotation.hpp"

namespace slidetb::core {

inline constexpr unsigned max_pattern_tiles = 8;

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
    std::uint64_t size() const { return Rank{layout_.size()} * orders_; }

    Arrangement arrangement(CellSet tiles, Rank rank, bool odd) const {
        return {tiles, static_cast<std::uint32_t>(odd ? orders_ + rank : rank)};
    }

    std::uint64_t number(Arrangement at, Cell blank) const {
        return number(layout_.number(at.tiles, blank), at.order);
    }
    std::uint64_t number(std::uint32_t placement, std::uint32_t order) const {
        return Rank{placement} * orders_ + order / 2U;
    }

    Arrangement after(Arrangement at, const Hop& hop) const {
        const Carry& carry = carries_[size_of(at.tiles & hop.before_old) * max_pattern_tiles +
                                      size_of(at.tiles & hop.before_new)];
        const auto order = static_cast<std::uint32_t>(carry.rotation(at.order)) + carry.flip;
        return {at.tiles ^ hop.both, std::min(order, order - 2 * orders_)};
    }

private:
    /// What it does to an order when a tile goes from one place in it to another.
    struct alignas(64) Carry {
        Rotation rotation;
        std::uint32_t flip = 0;  // k!, if the tile passes an odd number of others
    };

    Layout layout_;
    std::uint32_t orders_;
    /// By old and new place.
    std::array<Carry, std::size_t{max_pattern_tiles} * max_pattern_tiles> carries_;
};

}  // namespace slidetb::core
