#include "common/format/partitions.hpp"

#include "common/index/cover.hpp"

namespace slidetb::core {
namespace {

constexpr unsigned max_patterns = 256;
constexpr unsigned max_partitions = 8;

}  // namespace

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

std::vector<Partition> partitions_of(std::span<const TableHeader> tables, const Frame& frame) {
    const std::vector<const TableHeader*> patterns = patterns_of(tables, frame);
    std::vector<CellSet> groups(patterns.size());
    std::ranges::transform(patterns, groups.begin(), &TableHeader::tiles);
    std::vector<Partition> partitions;
    for (const Cover& cover : covers_of(all_tiles(frame), groups)) {
        if (partitions.size() == max_partitions) break;
        Partition& partition = partitions.emplace_back();
        for (const std::size_t i : cover) partition.push_back(patterns[i]);
    }
    return partitions;
}

}  // namespace slidetb::core
