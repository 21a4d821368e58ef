#include "common/format/partitions.hpp"

namespace slidetb::core {
namespace {

/// Completes `chosen` in every way from `patterns`, by the last of them that it takes.
void complete(std::span<const TableHeader* const> patterns, Partition& chosen, CellSet uncovered,
              std::vector<Partition>& found) {
    if (uncovered == 0) return found.push_back(chosen);
    for (std::size_t i = 0; i < patterns.size() && found.size() < max_partitions; ++i) {
        if ((patterns[i]->tiles() & ~uncovered) != 0) continue;
        chosen.push_back(patterns[i]);
        complete(patterns.first(i), chosen, uncovered & ~patterns[i]->tiles(), found);
        chosen.pop_back();
    }
}

}  // namespace

std::vector<Partition> partitions_of(std::span<const TableHeader> tables, const Frame& frame) {
    std::vector<const TableHeader*> patterns;
    for (const TableHeader& table : tables) {
        if (std::holds_alternative<CellSet>(table.tracked) && table.frame == frame &&
            patterns.size() < max_patterns) {
            patterns.push_back(&table);
        }
    }
    Partition chosen;
    std::vector<Partition> found;
    complete(patterns, chosen, all_tiles(frame), found);
    return found;
}

}  // namespace slidetb::core
