#include "common/distances/coarser.hpp"

#include "common/index/line_index.hpp"

namespace slidetb::core {
namespace {

using JoinedColours = std::vector<std::vector<Tile>>;

GoalColours joined(GoalColours goal, const JoinedColours& groups) {
    std::vector<Tile> numbers(groups.size());
    Tile highest = 0;
    const auto rename = [&](Tile& colour) {
        for (std::size_t i = 0; i < groups.size(); ++i) {
            if (std::ranges::count(groups[i], colour) == 0) continue;
            if (numbers[i] == 0) numbers[i] = ++highest;
            colour = numbers[i];
            return;
        }
    };
    std::ranges::for_each(goal.cells, rename);
    rename(goal.blank);
    return goal;
}

/// Lines the colours up by where they lie along an axis, and keeps joining the two neighbours that
/// have the fewest tiles.
GoalColours joined_along(Axis axis, const GoalColours& goal, double boards) {
    std::array<unsigned, max_table_cells> places{};
    std::array<unsigned, max_table_cells> counts{};
    for (Cell cell = 0; cell < goal.shape.cells(); ++cell) {
        places[goal.cells[cell]] += place_along(axis, goal.shape, cell);
        ++counts[goal.cells[cell]];
    }
    JoinedColours groups;
    for (Tile colour = 1; colour <= std::ranges::max(goal.cells); ++colour) {
        groups.push_back({colour});
    }
    std::ranges::stable_sort(groups, [&](const auto& a, const auto& b) {
        return places[a[0]] * counts[b[0]] < places[b[0]] * counts[a[0]];
    });

    while (groups.size() > 1 && joined(goal, groups).boards() > boards) {
        const auto tiles_in_pair = [&](std::size_t i) {
            return counts[groups[i][0]] + counts[groups[i + 1][0]];
        };
        std::size_t first = 0;
        for (std::size_t i = 1; i + 1 < groups.size(); ++i) {
            if (tiles_in_pair(i) < tiles_in_pair(first)) first = i;
        }
        counts[groups[first][0]] = tiles_in_pair(first);
        groups[first].insert(groups[first].end(), groups[first + 1].begin(),
                             groups[first + 1].end());
        groups.erase(groups.begin() + static_cast<std::ptrdiff_t>(first) + 1);
    }
    return joined(goal, groups);
}

}  // namespace

std::vector<GoalColours> colourings_within(const GoalColours& goal, double boards) {
    if (goal.boards() <= boards) return {goal};
    const GoalColours by_rows = joined_along(Axis::rows, goal, boards / 4);
    const GoalColours by_columns = joined_along(Axis::columns, goal, boards / 4);
    if (by_rows == by_columns) return {by_rows};
    return {by_rows, by_columns};
}

std::optional<Colouring::ByTile> coarsening(const GoalColours& goal, const GoalColours& coarse) {
    Colouring::ByTile colours{};
    for (Cell cell = 0; cell < goal.shape.cells(); ++cell) {
        colours[goal.cells[cell]] = coarse.cells[cell];
    }
    const auto coarser = [&](Tile colour) { return colours[colour]; };
    const bool fits = goal.shape == coarse.shape && colours[0] == 0 &&
                      colours[goal.blank] == coarse.blank &&
                      std::ranges::equal(goal.cells, coarse.cells, {}, coarser);
    return fits ? std::optional(colours) : std::nullopt;
}

}  // namespace slidetb::core
