#include "query/lookup/walker.hpp"

#include "query/lookup/ranker.hpp"
#include "slidetb/writer.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/databases.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/scratch.hpp"

namespace slidetb::core {

namespace {

/// Every arrangement, solvable or not.
void check_every_board(Shape shape, const oracle::Cells& goal, Metric metric) {
    const test::Scratch scratch;
    const Board goal_board(shape, goal);
    test::write_database(scratch / "a.mdb", {{Frame::of(shape, goal_board.blank(), metric)}});
    const Solver solver(Tablebase({scratch.path()}),
                        {.goal = copy_of(goal_board), .method = Method::table, .metric = metric});
    const oracle::Distances distances(goal, shape.columns, metric == Metric::mtm);

    oracle::Cells cells = oracle::in_order(shape.cells(), 0);
    std::uint64_t solved = 0;
    do {
        const Solution solution = solver.solve({shape, cells});
        if (solution.status != Status::solved) continue;
        const std::string& moves = solution.moves;
        const std::size_t length = metric == Metric::mtm ? oracle::runs_in(moves) : moves.size();
        if (distances.of(cells) != length || solution.length != length ||
            oracle::played(cells, shape.columns, moves) != goal) {
            FAIL(to_text({shape, cells}) << " gets " << moves);
        }
        ++solved;
    } while (std::next_permutation(cells.begin(), cells.end()));
    CHECK(solved == distances.all().size());
}

}  // namespace

TEST_CASE("every 3x3 board gets a shortest solution") {
    check_every_board({3, 3}, oracle::in_order(9, GENERATE(8U, 4U, 3U)),
                      GENERATE(Metric::stm, Metric::mtm));
}

TEST_CASE("every board of the smaller shapes does, wherever the goal has its blank") {
    const Shape shape = GENERATE(Shape{2, 2}, Shape{2, 3}, Shape{3, 2}, Shape{2, 4});
    std::mt19937 random(6);
    oracle::Cells goal = oracle::shuffled(shape.cells(), random);
    for (Cell turn = 0; turn < shape.cells(); ++turn) {
        std::rotate(goal.begin(), goal.begin() + 1, goal.end());
        for (const Metric metric : all_metrics) check_every_board(shape, goal, metric);
    }
}

TEST_CASE("a solution depends neither on earlier boards nor on room in the cache") {
    // The memo has all of 3x3, all but the longest solutions of 2x4, and a part of 2x5.
    const Shape shape = GENERATE(Shape{3, 3}, Shape{2, 4}, Shape{2, 5});
    const test::Scratch scratch;
    test::write_database(scratch / "a.mdb", {{Frame::of(shape, GENERATE(0U, 1U))}});
    const Database database(scratch / "a.mdb");
    BlockCache roomy;
    const Walker warm(database, database.tables()[0], roomy);
    const MoveIndex& index = warm.table().index();
    std::mt19937 random(35);
    std::vector<Walk<PackedMoves>> many(100'000);
    for (auto& walk : many) walk.from = index.entry(random() % index.size());
    warm.walk(std::span(many));

    const auto letters = [](const Walk<PackedMoves>& walk) {
        PackedMoves::Letters room;
        return std::string(walk.moves.spell({}, room));
    };
    BlockCache one_block(4096);
    const Walker cold(database, database.tables()[0], one_block);
    for (const auto& remembered : std::span(many).first(1000)) {  // too few to fill a memo
        Walk<PackedMoves> walked{remembered.from};
        cold.walk(std::span(&walked, 1));
        REQUIRE(letters(remembered) == letters(walked));
        REQUIRE(remembered.length == walked.length);
        REQUIRE(warm.distance(walked.from) == walked.length);
    }
}

TEST_CASE("a batch gets the answers of its boards one by one, on long lines too") {
    const Shape shape = GENERATE(Shape{2, 2}, Shape{2, 5}, Shape{3, 3});
    const Metric metric = GENERATE(Metric::stm, Metric::mtm);
    const test::Scratch scratch;
    test::write_database(scratch / "a.mdb", {{Frame::of(shape, shape.cells() - 1, metric)}});
    const Tablebase tablebase({scratch.path()});
    const Solver solver(tablebase, {.metric = metric, .threads = GENERATE(1U, 3U)});
    const Solver searcher(tablebase, {.method = Method::idastar, .metric = metric});

    std::mt19937 random(32);
    std::vector<oracle::Cells> boards;
    while (boards.size() < 700) boards.push_back(oracle::shuffled(shape.cells(), random));
    boards[300][0] = boards[300][1];
    std::vector<Problem> problems(boards.size());
    std::ranges::transform(boards, problems.begin(), [&](const oracle::Cells& cells) {
        return Problem{{shape, cells}};
    });

    std::size_t seen = 0;
    solver.solve_each(problems, [&](std::size_t i, const Solution& solution) {
        REQUIRE(i == seen++);
        REQUIRE((solution.status == Status::invalid) == (i == 300));
        if (i != 300) REQUIRE(solution.moves == solver.solve(problems[i].board).moves);
    });
    solver.label_each(problems, [&](std::size_t i, const Solution& label) {
        ++seen;
        REQUIRE((label.status == Status::invalid) == (i == 300));
        if (i != 300) REQUIRE(label.length == solver.solve(problems[i].board).length);
    });
    solver.hint_each(problems, [&](std::size_t i, const Hint& hint) {
        ++seen;
        if (i % 233 == 0) {
            REQUIRE(to_json(problems[i].board, hint) ==
                    to_json(problems[i].board, searcher.hint(problems[i].board)));
        }
    });
    CHECK(seen == 3 * problems.size());
}

TEST_CASE("boards of fourteen cells are ranked straight from the user's cells") {
    std::mt19937 random(14);
    const GoalMap map(Board({2, 7}, oracle::shuffled(14, random)));
    const Ranker ranker(map);
    const MoveIndex index(map.frame());
    for (unsigned trial = 0; trial < 1000; ++trial) {
        const oracle::Cells cells = oracle::shuffled(14, random);
        const Ranked lookup = ranker.rank(cells.data());
        REQUIRE(lookup.is_board);
        REQUIRE(lookup.solvable == map.frame().solvable(map.to_frame(cells)));
        REQUIRE(lookup.entry == index.entry(map.to_frame(cells)));
    }
}

}  // namespace slidetb::core
