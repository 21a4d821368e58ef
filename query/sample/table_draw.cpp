#include "query/sample/table_draw.hpp"

#include <numeric>

namespace slidetb::core {

TableDraw::TableDraw(const Lookup& lookup, std::optional<Distances> wanted, SeededRandom& random)
    : lookup_(lookup),
      random_(random),
      table_(lookup.walker().table()),
      rare_(table_.database(), table_.header(), cache_),
      least_(wanted ? wanted->least : table_.header().max_depth()) {
    const TableHeader& header = table_.header();
    const unsigned most = std::min(wanted ? wanted->most : least_, header.max_depth());
    if (least_ > most) throw beyond_all_boards(lookup.map().goal().shape(), header.max_depth());
    population_ = std::accumulate(&header.counts[least_], &header.counts[most] + 1, population_);
}

std::optional<Board> TableDraw::next() {
    const std::vector<std::uint64_t>& counts = table_.header().counts;
    unsigned depth = least_;
    for (std::uint64_t pick = random_.below(population_); pick >= counts[depth]; ++depth) {
        pick -= counts[depth];
    }
    return lookup_.map().from_frame(table_.index().board(at_depth(depth)));
}

MoveIndex::Entry TableDraw::at_depth(unsigned depth) const {
    // A depth that is not rare turns up once in 10,000 tries, so an intact table never needs these.
    constexpr unsigned most_tries = 1'000'000;
    const TableHeader& header = table_.header();
    for (unsigned tries = 0; tries < most_tries; ++tries) {
        const MoveIndex::Entry entry = table_.index().entry(
            rare_.lists(depth) ? rare_.number(depth, random_.below(header.counts[depth]))
                               : random_.below(table_.index().size()));
        const unsigned parity = header.frame.odd_distance(entry.blank) ? 1 : 0;
        if ((depth + parity) % stride(header.frame.metric) == 0 &&
            lookup_.walker().distance(entry) == depth) {
            return entry;
        }
    }
    throw table_.database().damaged("its counts do not match its moves");
}

}  // namespace slidetb::core
