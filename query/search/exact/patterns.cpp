#include "query/search/exact/patterns.hpp"

#include "common/format/partitions.hpp"

namespace slidetb::core {

Patterns::Patterns(const Database& database, const Frame& frame, BlockCache& cache)
    : database_(database), usual_(frame) {
    for (const TableHeader* header : patterns_of(database.tables(), frame)) {
        const unsigned tiles = size_of(header->tiles());
        const PatternIndex& index = indexes_.try_emplace(tiles, frame.shape, tiles).first->second;
        listed_.push_back(&tables_.emplace_back(database, *header, index, cache));
    }
    const std::array views{Symmetry{}, frame.mirror().value_or(Symmetry{})};
    const PatternSet all(frame, listed_, views);
    if (all.partitions().empty()) throw database.damaged("its patterns leave out a tile");
    for (const Cover& partition : all.partitions()) {
        if (usual_.patterns_with(all, partition)) usual_.add(all, partition);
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
