#include "query/tables/patterns.hpp"

namespace slidetb::core {

Patterns::Patterns(const Database& database, const Frame& frame, BlockCache& cache)
    : database_(database), frame_(frame) {
    CellSet tracked = 0;
    for (const TableHeader& header : database.tables()) {
        if (header.kind != TableKind::pattern || header.frame != frame) continue;
        if ((tracked & header.tracked) != 0) throw database.damaged("two patterns share a tile");
        tracked |= header.tracked;
        const unsigned tiles = size_of(header.tracked);
        const PatternIndex& index = indexes_.try_emplace(tiles, frame.shape, tiles).first->second;
        tables_.emplace_back(database, header, index, cache);
    }
    if (tracked != all_tiles(frame)) throw database.damaged("its patterns leave out a tile");
}

}  // namespace slidetb::core
