#include "query/search/exact/partition_choice.hpp"

#include "generator/plan/spare_groups.hpp"
#include "query/search/exact/pattern_tables.hpp"
#include "slidetb/solver.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/databases.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/scratch.hpp"

namespace slidetb::core {
namespace {

/// A file with one partition for the blank in a corner, and all its spare groups.
struct Pool {
    Pool(Shape shape, const Groups& taken)
        : frame{shape, 0}, database(written(taken)), patterns(database, frame, cache) {}

    std::filesystem::path written(const Groups& taken) const {
        std::vector<test::Wanted> wanted;
        for (const Groups& groups : {taken, spare_groups(frame, taken)}) {
            for (const CellSet group : groups) wanted.push_back({frame, group});
        }
        test::write_database(scratch / "a.mdb", wanted);
        return scratch / "a.mdb";
    }

    test::Scratch scratch;
    Frame frame;
    Database database;
    BlockCache cache;
    PatternTables patterns;

    Settings settings;
    Goal goal;
    Deadline deadline{settings, goal, frame.shape, nullptr};
    DuplicatePruners pruners;
    const DuplicatePruner& pruner = pruners.get(frame.shape, all_moves, 2, deadline);
};

Groups pairs_of_nine() {
    return {0b000'000'110, 0b000'011'000, 0b011'000'000, 0b100'100'000};
}

Groups threes_of_sixteen() {
    return {0x000E, 0x0130, 0x08C0, 0x3200, 0xC400};
}

unsigned sum_of(const PartitionSet& set, const Cover& partition, const Board& board) {
    unsigned sum = 0;
    for (const std::size_t i : partition) sum += set.patterns()[i].read(set.frame(), board).value;
    return sum;
}

/// The boards below this one that the set admits, with the moves that each has left.
void list_tree(const PartitionSet& set, const Board& board, unsigned left, std::optional<Move> last,
               std::vector<std::pair<Board, unsigned>>& tree) {
    for (const Move move : all_moves) {
        Board child = board;
        const auto admits = [&](const Cover& one) { return sum_of(set, one, child) < left; };
        if (last == opposite(move) || !child.play(move) ||
            !std::ranges::all_of(set.partitions(), admits)) {
            continue;
        }
        tree.emplace_back(child, left - 1);
        list_tree(set, child, left - 1, move, tree);
    }
}

std::uint64_t weight_of(std::span<const SampledNode> sample) {
    std::uint64_t weight = 0;
    for (const SampledNode& node : sample) weight += node.weight;
    return weight / SampledNode::unit;
}

TEST_CASE("a turned table has the plain search's values, wherever the goal has its blank") {
    const Shape shape = GENERATE(Shape{3, 3}, Shape{4, 3});
    // The second group shuts the corner off, so it does not serve a blank elsewhere.
    const Pool pool(shape, shape.rows == 3
                               ? Groups{0b110'110'000, 0b001'001'110}
                               : Groups{0b111'100'000'000, 0b000'000'011'010, 0b000'011'100'100});
    std::mt19937 random(2);
    const std::vector tables = pool.patterns.all();
    std::size_t turned = 0;
    for (Cell blank = 0; blank < shape.cells(); blank += 2) {
        const Frame frame{shape, blank};
        const PartitionSet set(frame, std::span(tables).first(2), all_symmetries);
        for (const Pattern& pattern : set.patterns()) {
            const auto masked = [&](oracle::Cells cells) {
                for (Tile& tile : cells) {
                    if (tile == 0 || contains(pattern.tiles, frame.goal_cell(tile))) continue;
                    tile = oracle::Distances::untracked;
                }
                return cells;
            };
            const oracle::Distances truth(masked(oracle::in_order(shape.cells(), blank)), 3);
            for (unsigned i = 0; i < 50; ++i) {
                const oracle::Cells cells = oracle::shuffled(shape.cells(), random);
                REQUIRE(pattern.read(frame, Board(shape, cells)).value == truth.of(masked(cells)));
            }
            turned += pattern.view > 0 ? 1 : 0;
        }
    }
    CHECK(turned > 5);
}

TEST_CASE("a wide sample is the whole tree, and narrow ones weigh as much on average") {
    Pool pool({3, 3}, pairs_of_nine());
    const PartitionSet all(pool.frame, pool.patterns.all(), all_symmetries);
    PartitionSet first(pool.frame);
    first.add(all, all.partitions().front());
    const Board board({3, 3}, oracle::Cells{7, 2, 4, 5, 0, 6, 8, 3, 1});
    std::vector<std::pair<Board, unsigned>> tree;
    list_tree(first, board, 26, std::nullopt, tree);
    REQUIRE(tree.size() > 1000);

    TreeSampler sampler(all, board, 26, pool.pruner, pool.deadline);
    const std::vector<SampledNode> whole = sampler.sample(first, 100'000);
    CHECK(whole.size() == tree.size());
    CHECK(weight_of(whole) == tree.size());
    for (std::size_t i = 0; i < all.partitions().size(); ++i) {
        const auto is_listed = [&](const SampledNode& node) {
            return std::ranges::count(node.ruled_out_by, i) > 0;
        };
        const auto is_too_far = [&](const std::pair<Board, unsigned>& node) {
            return sum_of(all, all.partitions()[i], node.first) > node.second;
        };
        CHECK(std::ranges::count_if(whole, is_listed) == std::ranges::count_if(tree, is_too_far));
    }

    std::uint64_t weight = 0;
    for (unsigned i = 0; i < 100; ++i) {
        const std::vector<SampledNode> narrow = sampler.sample(first, 10);
        CHECK(narrow.size() < tree.size() / 2);
        weight += weight_of(narrow);
    }
    CHECK((85 * tree.size() < weight && weight < 115 * tree.size()));
}

TEST_CASE("chosen partitions leave a smaller tree than the file's first ones") {
    Pool pool({4, 4}, threes_of_sixteen());
    const PartitionSet all(pool.frame, pool.patterns.all(), all_symmetries);
    std::mt19937 random(3);
    std::uint64_t usual = 0;
    std::uint64_t chosen = 0;
    for (unsigned i = 0; i < 6; ++i) {
        const Board board({4, 4}, oracle::scrambled(oracle::in_order(16, 0), 4, 1000, random));
        const unsigned bound = sum_of(all, all.partitions().front(), board) + 10;
        TreeSampler sampler(all, board, bound, pool.pruner, pool.deadline);
        const PartitionSet best = choose_partitions(sampler, 64).chosen;
        CHECK(best.patterns().size() <= PartitionSet::most_patterns);
        CHECK(best.partitions().size() <= PartitionSet::most_partitions);
        usual += weight_of(sampler.sample(pool.patterns.usual(), 200));
        chosen += weight_of(sampler.sample(best, 200));
    }
    CHECK(4 * chosen < 3 * usual);
}

TEST_CASE("long searches with spare patterns are shortest, on any threads and in parts") {
    const Pool pool({4, 4}, threes_of_sixteen());
    const Tablebase spare(std::vector{pool.scratch / "a.mdb"});
    // Korf's first, third and fourth boards, and their published lengths.
    const auto [cells, length] = GENERATE(table<oracle::Cells, unsigned>({
        {{14, 13, 15, 7, 11, 12, 9, 5, 6, 0, 2, 1, 4, 8, 10, 3}, 57},
        {{14, 7, 8, 2, 13, 11, 10, 4, 9, 12, 5, 0, 3, 6, 1, 15}, 59},
        {{5, 12, 10, 7, 15, 11, 14, 0, 8, 2, 1, 13, 3, 4, 9, 6}, 56},
    }));
    const slidetb::Board board{4, 4, cells};
    const Solution whole = Solver(spare, {.goal = NamedGoal::first, .threads = 1}).solve(board);
    CHECK(whole.length == length);
    CHECK(oracle::played(cells, 4, whole.moves) == oracle::in_order(16, 0));
    CHECK(Solver(spare, {.goal = NamedGoal::first, .threads = 3}).solve(board).moves ==
          whole.moves);

    unsigned solutions = 0;
    for (const unsigned number : {1U, 2U, 3U}) {
        const Settings settings{
            .goal = NamedGoal::first, .max_length = length, .part = Part{number, 3}};
        const Solution part = Solver(spare, settings).solve(board);
        if (part.status == Status::none) continue;
        CHECK(part.length == length);
        CHECK(oracle::played(cells, 4, part.moves) == oracle::in_order(16, 0));
        ++solutions;
    }
    CHECK(solutions > 0);
}

}  // namespace
}  // namespace slidetb::core
