#include "query/lookup/walker.hpp"

#include "query/lookup/line_walker.hpp"
#include "query/lookup/parent_walker.hpp"

namespace slidetb::core {

std::shared_ptr<const Walker> Walker::open(const Database& database, const Frame& frame,
                                           BlockCache& cache) {
    const TableHeader& header = *std::ranges::find_if(
        database.tables(),
        [&](const TableHeader& table) { return table.frame == frame && table.kind() == kind; });
    if (has_runs(frame.metric)) return std::make_shared<LineWalker>(database, header, cache);
    return std::make_shared<ParentWalker>(database, header, cache);
}

unsigned Walker::distance(Entry entry) const {
    PackedMoves moves;
    walk(entry, moves);
    return length_of(table().header().frame.metric, moves);
}

}  // namespace slidetb::core
