#include "generator/plan/plan.hpp"

#include <map>

#include "common/format/partitions.hpp"
#include "generator/sweep/rows.hpp"
#include "generator/write/writer.hpp"

namespace slidetb::core {
namespace {

/// Below this, a move table is as small as a file can be.
constexpr unsigned least_pattern_cells = LineIndex::min_cells;
constexpr unsigned least_pattern_tiles = 3;
constexpr unsigned most_colours = 4;

void require_tabled(const Frame& frame) {
    const unsigned most = most_cells(TableKind::pattern, frame.metric);
    if (frame.shape.cells() <= most) return;
    throw failure(Code::invalid, has_runs(frame.metric) ? "multi-tile " : "", "tables go up to ",
                  most, " cells, not ", frame.shape.cells(),
                  "; slidetb searches larger boards without one");
}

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

/// Each size of group gives one partition, and then more of them.
std::vector<Plan> pattern_rungs(const Frame& frame, std::uint64_t bytes) {
    const Shape shape = frame.shape;
    std::vector<Plan> rungs;
    for (unsigned tiles = least_pattern_tiles; tiles <= most_pattern_tiles(shape); ++tiles) {
        if (!rungs.empty() && rough_pattern_bytes(shape, tiles) > bytes) break;
        Plan plan{frame, {}};
        for (const Groups& partition : partitions_into(frame, tiles)) {
            for (const CellSet group : partition) {
                if (std::ranges::count(plan.groups, group) == 0) plan.groups.push_back(group);
            }
            if (plan.groups.size() <= max_patterns) rungs.push_back(plan);
        }
    }
    return rungs;
}

/// Likewise for each number of colours.
std::vector<Plan> colour_rungs(const Frame& frame) {
    std::vector<Plan> rungs;
    for (unsigned colours = 2; colours <= most_colours; ++colours) {
        Plan plan{frame, {}};
        for (const Colouring colouring : colourings_of(frame, colours)) {
            plan.groups.push_back(colouring);
            rungs.push_back(plan);
        }
    }
    return rungs;
}

/// How many placements each number of tiles has on a shape.
std::uint64_t placements(Shape shape, unsigned tiles, std::map<unsigned, std::uint64_t>& known) {
    const auto [count, added] = known.try_emplace(tiles);
    if (added) count->second = Layout(shape, tiles).size();
    return count->second;
}

}  // namespace

std::uint64_t Plan::least_bytes() const {
    if (is_move_table()) return least_move_table_bytes(frame);
    std::map<unsigned, std::uint64_t> known;
    std::uint64_t bytes = 0;
    for (const CellSet group : groups) {
        bytes += has_runs(frame.metric) ? LineIndex(frame.shape, frame.blank, group).size()
                                        : placements(frame.shape, size_of(group), known) *
                                              factorial(size_of(group)) / 8;
    }
    return bytes;
}

std::uint64_t Plan::memory_needed() const {
    if (has_runs(frame.metric) && !is_move_table()) return least_bytes() + Writer::memory_needed;
    const CellSet largest = std::ranges::max(groups, {}, size_of);
    return Rows::memory_needed(frame, largest) + Writer::memory_needed;
}

unsigned Plan::format() const {
    std::vector<TableHeader> tables;
    for (const CellSet group : groups) {
        tables.push_back({group == all_tiles(frame) ? TableKind::moves : TableKind::pattern,
                          frame,
                          group,
                          {},
                          {},
                          {}});
    }
    return format_needed(tables);
}

Plan default_plan(const Frame& frame) {
    require_tabled(frame);
    if (frame.shape.cells() <= max_default_move_table_cells) return {frame, {all_tiles(frame)}};
    return {frame,
            has_runs(frame.metric) ? colourings_of(frame, most_colours) : default_partition(frame)};
}

/// A rung is left out if a later one is no larger.
std::vector<Plan> ladder(const Frame& frame, std::uint64_t bytes) {
    require_tabled(frame);
    std::vector<Plan> rungs;
    if (frame.shape.cells() >= least_pattern_cells) {
        rungs = has_runs(frame.metric) ? colour_rungs(frame) : pattern_rungs(frame, bytes);
    }
    if (frame.shape.cells() <= most_cells(TableKind::moves, frame.metric)) {
        rungs.push_back({frame, {all_tiles(frame)}});
    }

    std::vector<Plan> plans;
    std::vector<std::uint64_t> sizes;
    for (const Plan& plan : rungs) {
        const std::uint64_t size = plan.least_bytes();
        if (!plans.empty() && size > bytes) continue;
        for (; !plans.empty() && sizes.back() >= size; sizes.pop_back()) plans.pop_back();
        plans.push_back(plan);
        sizes.push_back(size);
    }
    return plans;
}

}  // namespace slidetb::core
