#include "query/solve/sampling.hpp"

#include <numeric>

#include "slidetb/reader.hpp"

namespace slidetb::core {
namespace {

/// Unique boards are remembered.
constexpr std::uint64_t most_unique_cells = 100'000'000;

Error too_few(std::uint64_t boards) {
    return failure(Code::invalid, boards == 0 ? "there is no such board"
                                              : concat("there are only ", boards, " such boards"));
}

}  // namespace

Sampling::Sampling(std::shared_ptr<Context> context, const Draw& draw)
    : context_(std::move(context)),
      puzzle_(context_->puzzle(draw.shape)),
      draw_(draw),
      dice_(draw.seed) {
    const unsigned cells = draw.shape.cells();
    if (draw.walk && (draw.distances || draw.farthest)) {
        throw failure(Code::invalid, "a walk has no set distance");
    }
    if (draw.walk > max_moves) {
        throw failure(Code::invalid, "a walk has at most ", max_moves, " moves");
    }

    if (draw.farthest || (draw.distances && puzzle_.tables().moves)) {
        use_move_table();
    } else if (draw.distances && draw.distances->least > draw.distances->most) {
        throw too_few(0);
    } else if (draw.distances || draw.walk) {
        walk_.emplace(*context_, puzzle_, draw_, dice_, drawn_);
    } else if (cells <= max_ranked) {
        population_ = factorial(cells) / 2;
    }
    if (draw.unique > population_) throw too_few(population_);
    if (draw.unique > most_unique_cells / cells) {
        throw failure(Code::invalid, "at most ", most_unique_cells / cells, " boards of ",
                      draw.shape, " can be kept unique");
    }
}

void Sampling::use_move_table() {
    const TableHeader& table = puzzle_.move_table().header();
    const Distances wanted = draw_.farthest ? Distances{table.max_depth(), table.max_depth()}
                                            : draw_.distances.value_or(Distances{});
    const unsigned most = std::min(wanted.most, table.max_depth());
    if (wanted.least > most) {
        throw failure(Code::invalid, "no board is at that distance: on ", draw_.shape,
                      " with this goal, distances run from 0 to ", table.max_depth());
    }
    draw_.distances = {wanted.least, most};
    population_ =
        std::accumulate(&table.counts[wanted.least], &table.counts[most] + 1, std::uint64_t{0});
}

Board Sampling::next() {
    while (drawn_.size() < population_) {
        std::optional<Board> board = walk_             ? walk_->next()
                                     : draw_.distances ? from_table(*draw_.distances)
                                                       : any();
        if (!board) break;
        if (draw_.unique == 0 || drawn_.insert(key_of(*board)).second) return *board;
    }
    throw too_few(drawn_.size());
}

Board Sampling::any() {
    std::vector<Tile> tiles(draw_.shape.cells());
    std::iota(tiles.begin(), tiles.end(), Tile{0});
    while (true) {
        dice_.shuffle(tiles);
        if (puzzle_.frame().solvable(puzzle_.map().to_frame(tiles))) return {draw_.shape, tiles};
    }
}

Board Sampling::from_table(Distances distances) {
    const MoveTable& table = puzzle_.move_table();
    const std::vector<std::uint64_t>& counts = table.header().counts;
    unsigned depth = distances.least;
    std::uint64_t pick = dice_.below(population_);
    for (; pick >= counts[depth]; ++depth) pick -= counts[depth];
    return puzzle_.map().from_frame(table.index().board(at_depth(depth)));
}

MoveIndex::Entry Sampling::at_depth(unsigned depth) {
    // A depth that is not rare turns up once in 10,000 tries, so an intact table never needs these.
    constexpr unsigned most_tries = 1'000'000;
    const MoveTable& table = puzzle_.move_table();
    const RareBoards& rare = *puzzle_.tables().rare;
    for (unsigned tries = 0; tries < most_tries; ++tries) {
        const MoveIndex::Entry entry = table.index().entry(
            rare.lists(depth) ? rare.number(depth, dice_.below(table.header().counts[depth]))
                              : dice_.below(table.index().size()));
        const unsigned parity = puzzle_.frame().odd_distance(entry.blank) ? 1 : 0;
        if ((depth + parity) % stride(puzzle_.metric()) == 0 && table.distance(entry) == depth) {
            return entry;
        }
    }
    throw table.damaged("its counts do not match its moves");
}

}  // namespace slidetb::core
