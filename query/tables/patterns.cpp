#include "query/tables/patterns.hpp"

#include "common/system/memory.hpp"

namespace slidetb::core {

Patterns::Patterns(const Database& database, const Frame& frame, BlockCache& cache)
    : database_(database), frame_(frame), partitions_(partitions_of(database.tables(), frame)) {
    if (partitions_.empty()) throw damaged("its patterns leave out a tile");
    for (const TableHeader& header : database.tables()) {
        const auto has_it = [&](const Partition& partition) {
            return std::ranges::count(partition, &header) > 0;
        };
        if (std::ranges::none_of(partitions_, has_it)) continue;
        const unsigned tiles = size_of(header.tracked);
        const PatternIndex& index = indexes_.try_emplace(tiles, frame.shape, tiles).first->second;
        tables_.emplace_back(database, header, index, cache);
        bytes_ += header.entries.length;
    }
}

void Patterns::expect(std::uint64_t nodes) const try {
    // Smaller tables would not fill a few huge pages.
    constexpr std::uint64_t least_bytes = std::uint64_t{8} << 20U;
    constexpr std::uint64_t bytes_per_node = 32;
    const std::uint64_t worth = bytes_ / bytes_per_node;
    const std::uint64_t before = nodes_.fetch_add(nodes);
    if (bytes_ < least_bytes || before >= worth || before + nodes < worth) return;
    if (available_memory() / 3 < bytes_) return;
    for (const PatternTable& table : tables_) table.use_huge_pages();
} catch (const std::bad_alloc&) {
    // The map still serves.
}

}  // namespace slidetb::core
