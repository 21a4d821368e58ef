#include "common/tables/pattern_table.hpp"

namespace slidetb::core {

PatternTable::PatternTable(const Database& database, const TableHeader& header,
                           const PatternIndex& index, BlockCache& cache)
    : database_(database),
      header_(header),
      tracked_(header.tiles()),
      index_(index),
      bits_(database, header.entries, (index.size() + 7) / 8, cache) {}

Arrangement PatternTable::arrangement(std::span<const Cell> homes) const {
    std::array<Tile, max_pattern_tiles> order{};
    CellSet tiles = 0;
    for (Cell cell = 0; cell < homes.size(); ++cell) {
        if (!contains(tracked_, homes[cell])) continue;
        order[size_of(tiles)] = static_cast<Tile>(homes[cell]);
        tiles |= only(cell);
    }
    const Rank rank = rank_of({order.data(), size_of(tiles)});
    return index_.arrangement(tiles, rank, is_odd(rank));
}

unsigned PatternTable::value(std::span<const Cell> homes, Cell blank) const {
    Arrangement at = arrangement(homes);
    std::array<Cell, Layout::max_cells> home_in{};
    std::ranges::copy(homes, home_in.begin());
    const Shape shape = header_.frame.shape;
    const auto leads_home = [&](Slide slide) {
        const auto line = [&](Cell cell) {
            return vertical(slide.move) ? shape.row(cell) : shape.column(cell);
        };
        const unsigned home = line(home_in[slide.from]);
        return slide.to > slide.from ? home > line(slide.from) : home < line(slide.from);
    };
    const Layout& layout = index_.layout();
    const std::uint64_t goal = index_.number({tracked_, 0}, header_.frame.blank);
    // Of the value, only the two low bits are known yet.
    const unsigned start = (bit(index_.number(at, blank)) ? 2U : 0U) +
                           (layout.dark(at.tiles) != layout.dark(tracked_) ? 1U : 0U);
    for (unsigned steps = 0; steps <= header_.max_depth(); ++steps) {
        if (index_.number(at, blank) == goal) return steps;
        std::vector<Slide> slides = layout.slides(layout.placement(at.tiles, blank));
        // Each try may have to read a block, so the likely slides come first.
        std::partition(slides.begin(), slides.end(), leads_home);
        const auto down = std::ranges::find_if(slides, [&](Slide slide) {
            const Arrangement next = index_.after(at, {slide.from, slide.to});
            return value_beside(start - steps, index_.number(next, slide.from)) ==
                   start - steps - 1;
        });
        if (down == slides.end()) break;
        at = index_.after(at, {down->from, down->to});
        home_in[down->to] = home_in[down->from];
        blank = down->from;
    }
    throw database_.damaged("a pattern's values do not lead to the goal");
}

}  // namespace slidetb::core
