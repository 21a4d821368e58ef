#include "generator/plan/spare_groups.hpp"

#include <map>
#include <set>

#include "common/format/partitions.hpp"

namespace slidetb::core {
namespace {

Groups connected_groups(const Frame& frame, unsigned tiles) {
    std::set<CellSet> groups{0};
    for (unsigned size = 0; size < tiles; ++size) {
        for (const CellSet group : std::exchange(groups, {})) {
            for (CellSet rest = all_tiles(frame) & ~group; rest != 0; rest = without_first(rest)) {
                const auto touches = [&](Move move) {
                    const std::optional<Cell> cell = frame.shape.neighbour(first_cell(rest), move);
                    return cell && contains(group, *cell);
                };
                if (group == 0 || std::ranges::any_of(all_moves, touches)) {
                    groups.insert(group | only(first_cell(rest)));
                }
            }
        }
    }
    return {groups.begin(), groups.end()};
}

/// The sum of the distances between each two cells.
unsigned spread_of(CellSet group, Shape shape) {
    unsigned spread = 0;
    for (; group != 0; group = without_first(group)) {
        for (CellSet rest = group; rest != 0; rest = without_first(rest)) {
            const Cell one = first_cell(group);
            const Cell later = first_cell(rest);
            const auto [left, right] = std::minmax({shape.column(one), shape.column(later)});
            spread += shape.row(later) - shape.row(one) + right - left;
        }
    }
    return spread;
}

}  // namespace

Groups spare_groups(const Frame& frame, const Groups& taken) {
    const Shape shape = frame.shape;
    const Groups groups = connected_groups(frame, size_of(taken.front()));
    std::multimap<unsigned, Cover> by_spread;
    for (const Cover& partition : covers_of(all_tiles(frame), groups)) {
        unsigned spread = 0;
        for (const std::size_t i : partition) spread += spread_of(groups[i], shape);
        by_spread.emplace(spread, partition);
    }

    std::set<CellSet> served;
    const auto serve = [&](CellSet group) {
        for (const TurnedGroup& copy : turned_copies(frame, group, frame.blank, all_symmetries)) {
            served.insert(copy.tiles);
        }
    };
    std::ranges::for_each(taken, serve);
    Groups spare;
    for (const auto& [spread, partition] : by_spread) {
        for (const std::size_t i : partition) {
            if (!served.contains(groups[i])) serve(spare.emplace_back(groups[i]));
        }
    }
    spare.resize(std::min(spare.size(), max_patterns - taken.size()));
    return spare;
}

}  // namespace slidetb::core
