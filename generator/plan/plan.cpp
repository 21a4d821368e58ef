#include "generator/plan/plan.hpp"

#include <map>

#include "common/format/partitions.hpp"
#include "generator/sweep/rows.hpp"
#include "generator/write/writer.hpp"

namespace slidetb::core {
namespace {

/// Below this, a move table is as small as a file can be.
constexpr unsigned least_pattern_cells = 9;
constexpr unsigned least_pattern_tiles = 3;

/// One pattern past this would take more memory to make than most machines have.
constexpr std::uint64_t most_pattern_bytes = 4'000'000'000;

void require_tabled(const Frame& frame) {
    if (frame.shape.cells() <= max_table_cells) return;
    throw failure(Code::invalid, "tables go up to ", max_table_cells, " cells, not ",
                  frame.shape.cells(), "; slidetb searches larger boards without one");
}

/// A little under what zstd has been seen to leave of any goal's moves.
std::uint64_t least_move_table_bytes(Shape shape) {
    const std::uint64_t bits_in_100_boards = shape.columns == 2 ? 42 : 66;
    return factorial(shape.cells()) / 2 * bits_in_100_boards / 800;
}

/// Leaves out the blank's regions, and so takes no time.
std::uint64_t rough_pattern_bytes(Shape shape, unsigned tiles) {
    std::uint64_t entries = 1;
    for (unsigned i = 0; i < tiles; ++i) entries *= shape.cells() - i;
    return entries / 8;
}

/// Nothing if the partition would take more patterns than a reader looks at.
std::optional<Plan> with_partition(Plan plan, const Groups& partition) {
    for (const CellSet group : partition) {
        if (std::ranges::count(plan.groups, group) == 0) plan.groups.push_back(group);
    }
    return plan.groups.size() <= max_patterns ? std::optional(plan) : std::nullopt;
}

/// How many placements each number of tiles has on a shape.
std::uint64_t placements(Shape shape, unsigned tiles, std::map<unsigned, std::uint64_t>& known) {
    const auto [count, added] = known.try_emplace(tiles);
    if (added) count->second = Layout(shape, tiles).size();
    return count->second;
}

}  // namespace

std::uint64_t Plan::least_bytes() const {
    if (groups.front() == all_tiles(frame)) return least_move_table_bytes(frame.shape);
    std::map<unsigned, std::uint64_t> known;
    std::uint64_t bytes = 0;
    for (const CellSet group : groups) {
        bytes += placements(frame.shape, size_of(group), known) * factorial(size_of(group)) / 8;
    }
    return bytes;
}

std::uint64_t Plan::memory_needed() const {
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
    if (frame.shape.cells() > max_default_move_table_cells) {
        return {frame, default_partition(frame)};
    }
    return {frame, {all_tiles(frame)}};
}

/// Each size of group gives one partition, and then more of them. A rung is left out if a later one
/// is no larger.
std::vector<Plan> ladder(const Frame& frame, std::uint64_t bytes) {
    require_tabled(frame);
    const Shape shape = frame.shape;
    std::vector<Plan> plans;
    std::vector<std::uint64_t> sizes;
    const auto add = [&](const Plan& plan) {
        const std::uint64_t size = plan.least_bytes();
        if (!plans.empty() && size > bytes) return;
        for (; !plans.empty() && sizes.back() >= size; sizes.pop_back()) plans.pop_back();
        plans.push_back(plan);
        sizes.push_back(size);
    };
    // The sweep takes nine tiles only where a slide passes at most three.
    const unsigned most_tiles =
        std::min(shape.cells() - 3, shape.columns <= 4 ? max_pattern_tiles : 8);
    for (unsigned tiles = least_pattern_tiles;
         shape.cells() >= least_pattern_cells && tiles <= most_tiles; ++tiles) {
        if (!plans.empty() &&
            rough_pattern_bytes(shape, tiles) > std::min(bytes, most_pattern_bytes / 2)) {
            break;
        }
        std::optional<Plan> plan = Plan{frame, {}};
        for (const Groups& partition : partitions_into(frame, tiles)) {
            plan = with_partition(*plan, partition);
            if (!plan) break;
            add(*plan);
        }
    }
    if (shape.cells() <= max_move_table_cells) add({frame, {all_tiles(frame)}});
    return plans;
}

}  // namespace slidetb::core
