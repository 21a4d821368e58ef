#include "common/format/partitions.hpp"

namespace slidetb::core {

std::vector<const TableHeader*> patterns_of(std::span<const TableHeader> tables,
                                            const Frame& frame) {
    std::vector<const TableHeader*> patterns;
    for (const TableHeader& table : tables) {
        if (std::holds_alternative<CellSet>(table.tracked) && table.frame == frame &&
            patterns.size() < max_patterns) {
            patterns.push_back(&table);
        }
    }
    return patterns;
}

std::vector<TurnedGroup> turned_copies(const Frame& own, CellSet tiles, Cell goal_blank,
                                       std::span<const Symmetry> views) {
    const Shape shape = own.shape;
    const CellSet region = Grid(shape).placement(tiles, own.blank).region;
    std::vector<TurnedGroup> copies;
    for (const Symmetry view : views) {
        if (view(shape) == shape && contains(region, view(shape, goal_blank))) {
            copies.push_back({image_of(tiles, shape, view.inverse()), view});
        }
    }
    return copies;
}

Partitions partitions_of(std::span<const TableHeader* const> patterns, const Frame& goal,
                         std::span<const Symmetry> views) {
    Partitions found;
    std::vector<CellSet> sets;
    for (std::size_t i = 0; i < patterns.size(); ++i) {
        for (const TurnedGroup& copy :
             turned_copies(patterns[i]->frame, patterns[i]->tiles(), goal.blank, views)) {
            if (std::ranges::count(sets, copy.tiles) > 0) continue;
            sets.push_back(copy.tiles);
            found.groups.push_back({copy.tiles, copy.view, i});
        }
    }
    found.covers = covers_of(all_tiles(goal), sets);
    return found;
}

}  // namespace slidetb::core
