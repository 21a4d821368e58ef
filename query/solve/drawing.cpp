#include "query/solve/drawing.hpp"

#include <numeric>

namespace slidetb::core {

Drawing::Drawing(std::shared_ptr<Context> context, const Draw& draw)
    : context_(std::move(context)),
      puzzle_(context_->puzzle(draw.shape)),
      draw_(draw),
      random_(draw.seed) {
    if (!draw.distances && !draw.farthest) return;
    const unsigned farthest = puzzle_.move_table().header().max_depth();
    const Distances wanted = draw.farthest ? Distances{farthest, farthest} : *draw.distances;
    draw_.distances = {wanted.least, std::min(wanted.most, farthest)};
    if (wanted.least > draw_.distances->most) {
        throw failure(Code::invalid, "no board is at that distance: on ", draw.shape,
                      " with this goal, distances run from 0 to ", farthest);
    }
}

Board Drawing::next() {
    return draw_.distances ? from_table(*draw_.distances) : any();
}

/// The standard fixes the engine's numbers, but leaves its distributions to each library.
std::uint64_t Drawing::below(std::uint64_t limit) {
    while (true) {
        // The numbers below 2⁶⁴ mod limit would make the draw uneven.
        const std::uint64_t number = random_();
        if (number >= limit || number >= (0 - limit) % limit) return number % limit;
    }
}

Board Drawing::any() {
    std::vector<Tile> tiles(draw_.shape.cells());
    std::iota(tiles.begin(), tiles.end(), Tile{0});
    while (true) {
        for (std::size_t left = tiles.size(); left > 1; --left) {
            std::swap(tiles[left - 1], tiles[static_cast<std::size_t>(below(left))]);
        }
        if (puzzle_.frame().solvable(puzzle_.map().to_frame(tiles))) return {draw_.shape, tiles};
    }
}

Board Drawing::from_table(Distances distances) {
    const MoveTable& table = puzzle_.move_table();
    const std::vector<std::uint64_t>& counts = table.header().counts;
    unsigned depth = distances.least;
    std::uint64_t pick =
        below(std::accumulate(&counts[depth], &counts[distances.most] + 1, std::uint64_t{0}));
    for (; pick >= counts[depth]; ++depth) pick -= counts[depth];
    return puzzle_.map().from_frame(table.index().board(at_depth(depth)));
}

MoveIndex::Entry Drawing::at_depth(unsigned depth) {
    // A depth that is not rare turns up once in 10,000 tries, so an intact table never needs these.
    constexpr unsigned most_tries = 1'000'000;
    const MoveTable& table = puzzle_.move_table();
    const RareBoards& rare = *puzzle_.tables().rare;
    for (unsigned tries = 0; tries < most_tries; ++tries) {
        const MoveIndex::Entry entry = table.index().entry(
            rare.lists(depth) ? rare.number(depth, below(table.header().counts[depth]))
                              : below(table.index().size()));
        if (puzzle_.frame().odd_distance(entry.blank) == (depth % 2 == 1) &&
            table.distance(entry) == depth) {
            return entry;
        }
    }
    throw table.damaged("its counts do not match its moves");
}

}  // namespace slidetb::core
