#include "query/search/exact/patterns.hpp"

namespace slidetb::core {

Patterns::Patterns(const Database& database, const Frame& frame, BlockCache& cache)
    : database_(database), frame_(frame), partitions_(partitions_of(database.tables(), frame)) {
    if (partitions_.empty()) throw database.damaged("its patterns leave out a tile");
    for (const TableHeader& header : database.tables()) {
        const auto has_it = [&](const Partition& partition) {
            return std::ranges::count(partition, &header) > 0;
        };
        if (std::ranges::none_of(partitions_, has_it)) continue;
        const unsigned tiles = size_of(header.tiles());
        const PatternIndex& index = indexes_.try_emplace(tiles, frame.shape, tiles).first->second;
        tables_.emplace_back(database, header, index, cache);
    }
}

std::shared_ptr<ColourTables> ColourTables::open(const Database& database, const Frame& frame,
                                                 BlockCache& cache) {
    auto tables = std::make_shared<ColourTables>();
    for (const TableHeader& header : database.tables()) {
        if (header.frame == frame && header.is_coloured() &&
            tables->all.size() < ColourTable::max_per_frame) {
            tables->all.emplace_back(database, header, cache);
        }
    }
    return tables;
}

}  // namespace slidetb::core
