// The inner loops, one at a time.

#include <benchmark/benchmark.h>

#include "generator/sweep/shuffle.hpp"
#include "query/lookup/tablebase_state.hpp"
#include "slidetb/slidetb.hpp"
#include "tests/support/databases.hpp"
#include "tests/support/scratch.hpp"

namespace slidetb::core {
namespace {

/// A folder with the 3x3 and 3x4 move tables.
const std::filesystem::path& tables() {
    static const test::Scratch scratch;
    if (std::filesystem::is_empty(scratch.path())) {
        test::write_database(scratch / "a.mdb", {{{{3, 3}, 0}}, {{{4, 3}, 0}}});
    }
    return scratch.path();
}

/// The 3x4 table, and seeded boards for it.
struct Twelve {
    Twelve() {
        Sampler sampler(Solver(Tablebase({tables()}), {.goal = NamedGoal::first}), {{4, 3}, 1});
        while (boards.size() < 4096) boards.emplace_back(sampler.next());
    }
    const Board& next() { return boards[drawn++ % 4096]; }

    TablebaseState tablebase{std::vector{tables()}};
    const GoalTables& goal = tablebase.named(NamedGoal::first, {4, 3}, Metric::stm);
    std::vector<Board> boards;
    std::size_t drawn = 0;
};

void rank_plainly(benchmark::State& state) {
    Twelve twelve;
    while (state.KeepRunning()) benchmark::DoNotOptimize(rank_of(twelve.next().tiles()));
}
BENCHMARK(rank_plainly);

void rank_for_table(benchmark::State& state) {
    Twelve twelve;
    const Ranker ranker(twelve.goal.map());
    while (state.KeepRunning()) benchmark::DoNotOptimize(ranker.rank(twelve.next().tiles().data()));
}
BENCHMARK(rank_for_table);

void walk_warm(benchmark::State& state) {
    Twelve twelve;
    const Walker& walker = twelve.goal.walker();
    const Ranker& ranker = twelve.goal.ranker();
    std::vector<Walk<PackedMoves>> walks(static_cast<std::size_t>(state.range(0)));
    const auto walk_some = [&] {
        for (auto& walk : walks) walk.from = ranker.rank(twelve.next().tiles().data()).entry;
        walker.walk(std::span(walks));
    };
    for (std::size_t done = 0; done < twelve.boards.size(); done += walks.size()) walk_some();
    while (state.KeepRunningBatch(state.range(0))) walk_some();
}
BENCHMARK(walk_warm)->Arg(1)->Arg(Walker::lot);

void decode_block(benchmark::State& state) {
    const Database database(tables() / "a.mdb");
    const StreamHeader& stream = database.tables().back().entries;
    BlockCache cache(0);
    const std::vector<BlockEntry> entries = database.directory(stream, 0);
    Bytes room;
    Bytes decoded(stream.length_of(0));
    for (std::uint64_t i = 0; state.KeepRunning(); i += 101) {
        const std::uint64_t block = i % entries.size();
        benchmark::DoNotOptimize(cache.decode(database.block(stream, block, entries[block], room),
                                              std::span(decoded).first(stream.length_of(block))));
    }
}
BENCHMARK(decode_block);

/// One chunk of a row of eleven tiles. Where the tile starts picks the kernel.
void pull(benchmark::State& state, unsigned from) {
    constexpr Packing packing(11);
    const Shuffle shuffle(11, from, from + 2);
    std::vector<Word> source(packing.row_words);
    std::mt19937_64 random(1);
    for (Word& word : source) word = random() >> 4U;
    Chunk target{};
    for (std::size_t i = 0; state.KeepRunning(); ++i) {
        shuffle.pull(source.data(), i % packing.row_chunks, false, target.data());
        benchmark::DoNotOptimize(target);
    }
    state.SetItemsProcessed(static_cast<std::int64_t>(packing.chunk_bits) *
                            static_cast<std::int64_t>(state.iterations()));
}
BENCHMARK_CAPTURE(pull, runs, 0);
BENCHMARK_CAPTURE(pull, single_words, 3);
BENCHMARK_CAPTURE(pull, fields, 4);
BENCHMARK_CAPTURE(pull, fields_and_bits, 5);
BENCHMARK_CAPTURE(pull, bits, 6);

/// Solvable 3x3 boards through the public interface.
void library_solve(benchmark::State& state) {
    const slidetb::Tablebase tablebase({tables()});
    std::vector<slidetb::Board> boards(std::size_t{1} << 18U);
    for (std::size_t i = 0; i < boards.size(); ++i) {
        boards[i] = tablebase.random(3, 3, i);
        tablebase.solve(boards[i]);
    }
    for (std::size_t i = 0; state.KeepRunning(); ++i) {
        benchmark::DoNotOptimize(tablebase.solve(boards[i & (boards.size() - 1)]));
    }
}
BENCHMARK(library_solve)->Iterations(1'000'000);

}  // namespace
}  // namespace slidetb::core

BENCHMARK_MAIN();
