#include "generator/plan/plan.hpp"

#include "common/distances/colour_sweep.hpp"
#include "common/system/shared_list.hpp"
#include "common/text/formatted.hpp"
#include "generator/plan/spare_groups.hpp"
#include "generator/sweep/rows.hpp"
#include "generator/write/writer.hpp"

namespace slidetb::core {
namespace {

/// Below this, a move table is as small as a file can be.
constexpr unsigned least_pattern_cells = LineIndex::min_cells;
constexpr unsigned least_pattern_tiles = 3;
constexpr unsigned most_colours = 4;

/// A little under what zstd has been seen to leave of any goal's moves.
std::uint64_t least_move_table_bytes(const Frame& frame) {
    const Shape shape = frame.shape;
    const std::uint64_t bits_in_100_boards = has_runs(frame.metric) ? 50
                                             : shape.columns == 2   ? 46
                                                                    : 68;
    return factorial(shape.cells()) / 2 * bits_in_100_boards / 800;
}

/// Leaves out the blank's regions, and so takes no time.
std::uint64_t rough_pattern_bytes(Shape shape, unsigned tiles) {
    std::uint64_t entries = 1;
    for (unsigned i = 0; i < tiles; ++i) entries *= shape.cells() - i;
    return entries / 8;
}

/// Only a long search chooses among partitions, and a budget is better spent on larger groups, for
/// as long as those make for fewer.
bool takes_spare_groups(const Frame& frame, unsigned tiles) {
    const unsigned all = frame.shape.cells() - 1;
    const unsigned largest = most_pattern_tiles(frame.shape);
    return all >= 16 && all == tiles * ((all + largest - 1) / largest);
}

/// Each size of group gives one partition, and then more of them.
std::vector<Plan> pattern_plans(const Frame& frame, std::uint64_t bytes) {
    const Shape shape = frame.shape;
    std::vector<Plan> candidates;
    for (unsigned tiles = least_pattern_tiles; tiles <= most_pattern_tiles(shape); ++tiles) {
        if (!candidates.empty() && rough_pattern_bytes(shape, tiles) > bytes) break;
        Groups groups;
        const auto add_plan = [&] {
            candidates.push_back({frame, {groups.begin(), groups.end()}});
        };
        for (const Groups& partition : partitions_into(frame, tiles)) {
            for (const CellSet group : partition) {
                if (std::ranges::count(groups, group) == 0) groups.push_back(group);
            }
            add_plan();
        }
        if (!takes_spare_groups(frame, tiles)) continue;
        for (const CellSet group : spare_groups(frame, groups)) {
            groups.push_back(group);
            add_plan();
        }
    }
    return candidates;
}

/// A plan of multi-tile tables for each number of colours.
std::vector<Plan> colour_plans(const Frame& frame) {
    std::vector<Plan> candidates;
    for (unsigned colours = 2; colours <= most_colours; ++colours) {
        Plan plan{frame, {}};
        for (const FourColours colouring : colourings_of(frame, colours)) {
            plan.tables.emplace_back(colouring);
            candidates.push_back(plan);
        }
    }
    return candidates;
}

/// How many placements so many tiles have on a shape. A budget asks for hundreds of plans.
std::uint64_t placements(Shape shape, unsigned tiles) {
    struct Count {
        Shape shape;
        unsigned tiles;
        std::uint64_t placements;
    };
    static const SharedList<Count> known;
    const Count* count =
        known.find([&](const Count& one) { return one.shape == shape && one.tiles == tiles; });
    if (count != nullptr) return count->placements;
    return known.add([&] { return Count{shape, tiles, Layout(shape, tiles).size()}; }).placements;
}

}  // namespace

void require_tabled(const Frame& frame, TableKind kind) {
    const unsigned most = most_cells(kind, frame.metric);
    if (frame.shape.cells() <= most) return;
    throw Error(
        Code::invalid,
        formatted("{}tables go up to {} cells, not {}; slidetb searches larger boards without one",
                  most < max_table_cells ? "multi-tile " : "", most, frame.shape.cells()));
}

std::uint64_t Plan::pattern_entries() const {
    std::uint64_t entries = 0;
    for (const Tracked& table : tables) {
        if (const auto* group = std::get_if<CellSet>(&table)) {
            entries += placements(frame.shape, size_of(*group)) * factorial(size_of(*group));
        } else if (const auto* colouring = std::get_if<FourColours>(&table)) {
            entries += LineIndex(frame.shape, frame.blank, *colouring).size();
        } else if (const auto* colours = std::get_if<GoalColours>(&table)) {
            entries += static_cast<std::uint64_t>(colours->boards());
        }
    }
    return entries;
}

std::uint64_t Plan::least_bytes() const {
    if (is_move_table()) return least_move_table_bytes(frame);
    if (goal) return pattern_entries() / 10;  // zstd leaves a little more
    return has_runs(frame.metric) ? pattern_entries() : pattern_entries() / 8;
}

std::uint64_t Plan::memory_needed() const {
    if (goal) {
        const auto bytes = [](const Tracked& table) {
            return sweep_bytes(std::get<GoalColours>(table));
        };
        return bytes(std::ranges::max(tables, {}, bytes)) + Writer::memory_needed;
    }
    if (has_runs(frame.metric) && !is_move_table()) return least_bytes() + Writer::memory_needed;
    const Tracked largest = std::ranges::max(
        tables, {}, [&](Tracked table) { return size_of(tiles_of(table, frame)); });
    return Rows::memory_needed(frame, tiles_of(largest, frame)) + Writer::memory_needed;
}

Plan default_plan(const Frame& frame) {
    require_tabled(frame, TableKind::pattern);
    if (frame.shape.cells() <= max_default_move_table_cells) return {frame, {EveryTile{}}};
    const auto plan_of = [&](const auto& patterns) {
        return Plan{frame, {patterns.begin(), patterns.end()}};
    };
    return has_runs(frame.metric) ? plan_of(colourings_of(frame, most_colours))
                                  : plan_of(default_partition(frame));
}

/// A plan is left out if a later one is no larger.
std::vector<Plan> plans_by_size(const Frame& frame, std::uint64_t bytes) {
    require_tabled(frame, TableKind::pattern);
    std::vector<Plan> candidates;
    if (frame.shape.cells() >= least_pattern_cells) {
        candidates = has_runs(frame.metric) ? colour_plans(frame) : pattern_plans(frame, bytes);
    }
    if (frame.shape.cells() <= most_cells(TableKind::moves, frame.metric)) {
        candidates.push_back({frame, {EveryTile{}}});
    }

    std::vector<Plan> plans;
    std::vector<std::uint64_t> sizes;
    for (const Plan& plan : candidates) {
        const std::uint64_t size = plan.least_bytes();
        if (!plans.empty() && size > bytes) continue;
        for (; !plans.empty() && sizes.back() >= size; sizes.pop_back()) plans.pop_back();
        plans.push_back(plan);
        sizes.push_back(size);
    }
    return plans;
}

}  // namespace slidetb::core
