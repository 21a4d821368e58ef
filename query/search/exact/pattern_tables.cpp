#include "query/search/exact/pattern_tables.hpp"

#include "common/format/partitions.hpp"

namespace slidetb::core {

PatternTables::PatternTables(const Database& database, const Frame& frame, BlockCache& cache)
    : database_(database), usual_(frame) {
    for (const TableHeader* header : patterns_of(database.tables(), frame)) {
        const unsigned tiles = size_of(header->tiles());
        const PatternIndex& index = indexes_.try_emplace(tiles, frame.shape, tiles).first->second;
        tables_.emplace_back(database, *header, index, cache);
    }
    const std::array views{Symmetry{}, frame.mirror().value_or(Symmetry{})};
    const PartitionSet set(frame, all(), views);
    if (set.partitions().empty()) throw database.damaged("its patterns leave out a tile");
    for (const Cover& partition : set.partitions()) {
        if (usual_.patterns_with(set, partition)) usual_.add(set, partition);
    }
}

std::vector<const PatternTable*> PatternTables::all() const {
    std::vector<const PatternTable*> tables;
    for (const PatternTable& table : tables_) tables.push_back(&table);
    return tables;
}

std::shared_ptr<LineTables> LineTables::open(const Database& database, const Frame& frame,
                                             BlockCache& cache) {
    auto tables = std::make_shared<LineTables>();
    for (const TableHeader& header : database.tables()) {
        if (header.frame == frame && header.is_coloured() &&
            tables->all.size() < LineTable::max_per_frame) {
            tables->all.emplace_back(database, header, cache);
        }
    }
    return tables;
}

}  // namespace slidetb::core
