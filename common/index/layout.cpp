#include "common/index/layout.hpp"

namespace slidetb::core {
namespace {

/// The next higher number with as many bits set: the lowest run of ones carries one place up, and
/// what is left of it drops to the bottom. 0b01110 carries to 0b10000, and the two ones that
/// are left make it 0b10011.
CellSet next_set(CellSet cells) {
    const CellSet carried = cells + only(first_cell(cells));
    return carried | (cells ^ carried) >> (first_cell(cells) + 2);
}

}  // namespace

Grid::Grid(Shape shape) : columns_(shape.columns) {
    for (Cell cell = 0; cell < shape.cells(); ++cell) {
        for (const Move move : all_moves) {
            if (shape.neighbour(cell, move)) can_move_[code(move)] |= only(cell);
        }
    }
}

Placement Grid::placement(CellSet tiles, Cell blank) const {
    const auto [up, down, left, right] = can_move_;
    CellSet region = only(blank);
    for (CellSet before = 0; region != before;) {
        before = region;
        region |= (before & up) >> columns_ | (before & down) << columns_ | (before & left) >> 1U |
                  (before & right) << 1U;
        region &= ~tiles;
    }
    return {tiles, region};
}

template <class Visit>
void Layout::for_each_placement(Visit visit) const {
    const CellSet all = cells_before(shape_.cells());
    for (CellSet tiles = cells_before(tiles_); tiles < all; tiles = next_set(tiles)) {
        unsigned region = 0;
        for (CellSet free = all & ~tiles; free != 0; ++region) {
            const Placement found = placement(tiles, first_cell(free));
            visit(found, region);
            free &= ~found.region;
        }
    }
}

Layout::Layout(Shape shape, unsigned tiles)
    : shape_(shape),
      grid_(shape),
      tiles_(tiles),
      by_high_((only(shape.cells()) >> low_cells) + 1),
      by_low_(only(low_cells)) {
    for (Cell cell = 0; cell < shape.cells(); ++cell) {
        if (is_dark(shape, cell)) dark_cells_ |= only(cell);
    }
    std::vector<Regions> sets;
    CellSet high = 0;
    for_each_placement([&](Placement placement, unsigned region) {
        if (region == 0) {
            const auto place = static_cast<std::uint32_t>(sets.size());
            if (placement.tiles >> low_cells != high) {
                high = placement.tiles >> low_cells;
                by_high_[high] = place;
            }
            by_low_[placement.tiles & low_mask] =
                static_cast<std::uint16_t>(place - by_high_[high]);
            sets.push_back({{0, 0, 0, size_ << 4U}});
        }
        for (CellSet rest = region > 0 ? placement.region : 0; rest != 0;
             rest = without_first(rest)) {
            sets.back().words[first_cell(rest) / 8] |= region << 4 * (first_cell(rest) % 8);
        }
        ++size_;
    });
    sets_ = Pages<Regions>(sets.size(), Paging::random);
    std::ranges::copy(sets, sets_.data());
}

std::vector<Placement> Layout::placements() const {
    std::vector<Placement> all;
    all.reserve(size_);
    for_each_placement([&](Placement placement, unsigned) { all.push_back(placement); });
    return all;
}

std::vector<Slide> Layout::slides(Placement placement) const {
    std::vector<Slide> found;
    found.reserve(std::size_t{4} * tiles_);
    for (const Move move : all_moves) {
        for (CellSet rest = placement.region & grid_.can_move(move); rest != 0;
             rest = without_first(rest)) {
            const Cell to = first_cell(rest);
            const Cell from = to + step_of(shape_, move);
            if (contains(placement.tiles, from)) found.push_back({move, from, to});
        }
    }
    return found;
}

}  // namespace slidetb::core
