#include "query/sampler.hpp"

#include <numeric>

namespace slidetb::core {

/// The standard fixes the engine's numbers, but leaves its distributions to each library.
std::uint64_t Sampler::below(std::uint64_t limit) {
    const std::uint64_t uneven = -limit % limit;
    while (true) {
        if (const std::uint64_t number = random_(); number >= uneven) return number % limit;
    }
}

Board Sampler::any() {
    const Shape shape = solver_.goal().shape();
    std::vector<Tile> tiles(shape.cells());
    std::iota(tiles.begin(), tiles.end(), Tile{0});
    while (true) {
        for (std::size_t left = tiles.size(); left > 1; --left) {
            std::swap(tiles[left - 1], tiles[below(left)]);
        }
        if (solver_.map().frame().solvable(solver_.map().to_frame(tiles))) return {shape, tiles};
    }
}

Board Sampler::at(Distances distances) {
    const MoveTable& table = solver_.move_table();
    const std::vector<std::uint64_t>& counts = table.header().counts;
    const unsigned most = std::min(distances.most, table.header().max_depth());
    if (distances.least > most) {
        throw Error(Fault::invalid, "no board is at that distance: on ", solver_.goal().shape(),
                    " with this goal, distances run from 0 to ", table.header().max_depth());
    }
    unsigned depth = distances.least;
    std::uint64_t pick =
        below(std::accumulate(&counts[depth], &counts[most] + 1, std::uint64_t{0}));
    for (; pick >= counts[depth]; ++depth) pick -= counts[depth];
    return solver_.map().from_frame(table.board(at_depth(table, depth)));
}

MoveTable::Entry Sampler::at_depth(const MoveTable& table, unsigned depth) {
    // A depth that is not rare turns up once in 10,000 tries, so an intact table never needs these.
    constexpr unsigned most_tries = 1'000'000;
    const Frame& frame = table.header().frame;
    for (unsigned tries = 0; tries < most_tries; ++tries) {
        const MoveTable::Entry entry =
            table.rare(depth) ? table.rare_entry(depth, below(table.header().counts[depth]))
                              : table.entry(below(table.size()));
        const bool odd = frame.shape.dark(entry.blank) != frame.shape.dark(frame.blank);
        if (odd == (depth % 2 == 1) && table.distance(entry) == depth) return entry;
    }
    throw table.damaged("its counts do not match its moves");
}

}  // namespace slidetb::core
