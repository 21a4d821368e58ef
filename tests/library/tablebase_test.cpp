#include <slidetb/slidetb.hpp>
#include <sstream>
#include <thread>

#include "tests/support/catch.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/scratch.hpp"

namespace slidetb {

namespace {

const std::filesystem::path golden = SLIDETB_GOLDEN;
const Board judge{3, 3, {2, 3, 4, 1, 5, 0, 7, 6, 8}};
const Board hardest{4, 4, {0, 15, 9, 13, 11, 12, 10, 14, 3, 7, 6, 2, 4, 8, 5, 1}};

template <class Call>
std::optional<Error::Code> failure(Call call) try {
    call();
    return std::nullopt;
} catch (const Error& error) {
    return error.code();
}

}  // namespace

TEST_CASE("the library answers a board") {
    const Tablebase tablebase({golden});
    const std::string moves = tablebase.solve(judge).value_or("");
    CHECK(oracle::played(judge.cells, 3, moves) == oracle::in_order(9, 8));
    CHECK(moves.size() == 19);
    CHECK(tablebase.distance(judge) == 19U);
    CHECK(tablebase.next_move(judge) == moves[0]);
    CHECK(tablebase.solve(judge, {.goal = judge}) == "");
    CHECK_FALSE(tablebase.next_move(judge, {.goal = judge}));

    const Board swapped{3, 3, {2, 1, 3, 4, 5, 6, 7, 8, 0}};
    CHECK(solvable(judge));
    CHECK_FALSE(solvable(swapped));
    CHECK(solvable(swapped, {.goal = Board{3, 3, {1, 2, 3, 8, 0, 4, 7, 6, 5}}}));
    CHECK_FALSE(tablebase.solve(swapped));
    CHECK_FALSE(tablebase.distance(swapped));
}

TEST_CASE("a look-up walks a move table, and never searches") {
    const Tablebase tablebase;
    std::mt19937 random(19);
    const Board goal{2, 3, oracle::shuffled(6, random)};
    for (const Metric metric : all_metrics) {
        const oracle::Distances distances(goal.cells, 3, metric == Metric::mtm);
        for (unsigned trial = 0; trial < 200; ++trial) {
            const Board board{2, 3, oracle::shuffled(6, random)};
            const std::optional<std::string> moves = tablebase.look_up(board, goal, metric);
            REQUIRE(moves.has_value() == distances.of(board.cells).has_value());
            if (!moves) continue;
            REQUIRE(oracle::played(board.cells, 3, *moves) == goal.cells);
            REQUIRE((metric == Metric::mtm ? oracle::runs_in(*moves) : moves->size()) ==
                    distances.of(board.cells));
        }
    }
    CHECK(tablebase.look_up(judge) == tablebase.solve(judge));
    CHECK(failure([&] { tablebase.look_up(hardest); }) == Error::Code::missing);
}

TEST_CASE("a look-up refuses what is no board, with a move table or without") {
    const Tablebase tablebase;
    for (const Board& board : {Board{2, 2, {1, 1, 2, 0}}, Board{2, 2, {1, 2, 3, 4}},
                               Board{3, 3, {1, 2, 3, 4, 5, 6, 7, 255, 0}}, Board{3, 3, {1, 0}},
                               Board{4, 4, std::vector<std::uint8_t>(16)}}) {
        CHECK(failure([&] { tablebase.look_up(board); }) == Error::Code::invalid);
        CHECK(failure([&] { tablebase.solve(board); }) == Error::Code::invalid);
    }
}

TEST_CASE("the short calls take all of the settings, and lose nothing of a refusal") {
    const Tablebase tablebase({golden});
    CHECK(tablebase.distance({3, 3, {1, 2, 3, 4, 5, 6, 0, 7, 8}}, {.metric = Metric::mtm}) == 1U);
    CHECK(tablebase.solve(judge, {.order = all_moves}) == "ullddrurdllurdruldr");
    CHECK(failure([&] { tablebase.distance(judge, {.method = Method::fast}); }) ==
          Error::Code::invalid);

    const Settings hurried{.metric = Metric::mtm, .time_limit = Seconds(1e-6)};
    const auto check_refusal = [](const auto& call) {
        try {
            call();
            FAIL("no refusal");
        } catch (const Error& error) {
            CHECK(error.remedy() == Remedy::generate_table);
            CHECK((10 < error.lower_bound() && error.lower_bound() <= 43));
        }
    };
    check_refusal([&] { tablebase.solve(hardest, hurried); });
    std::array<std::int16_t, 1> lengths{};
    check_refusal([&] { Solver(tablebase, hurried).distances({{4, 4}, hardest.cells}, lengths); });

    for (const Board& unsolvable : {Board{2, 2, {2, 1, 3, 0}}, Board{2, 3, {2, 1, 3, 4, 5, 0}}}) {
        CHECK(Solver(tablebase, hurried).solve(unsolvable).metric == Metric::mtm);
    }
}

TEST_CASE("the library draws boards by seed and distance") {
    const Tablebase tablebase({golden});
    CHECK(tablebase.distance(tablebase.random(3, 3, 1, Distances{31, 31})) == 31U);
    CHECK(solvable(tablebase.random(16, 16, 1)));
    CHECK(tablebase.random(4, 4, 1) == tablebase.random(4, 4, 1));
    CHECK_FALSE(tablebase.random(4, 4, 1) == tablebase.random(4, 4, 2));
}

TEST_CASE("the library tells its failures apart") {
    using enum Error::Code;
    const Tablebase tablebase({golden});
    CHECK(failure([&] { tablebase.solve({2, 2, {1, 1, 2, 0}}); }) == invalid);
    CHECK(failure([&] { tablebase.solve({17, 99, {}}); }) == invalid);
    CHECK(failure([&] { tablebase.solve(judge, {.goal = hardest}); }) == invalid);
    CHECK(failure([&] { tablebase.random(3, 3, 1, Distances{32, 40}); }) == invalid);
    CHECK(failure([&] {
              tablebase.look_up(tablebase.random(3, 4, 1, Distances{1, 2}));
          }) == missing);
    CHECK(failure([&] {
              tablebase.solve(hardest, {.cancelled = [](const Progress&) { return true; }});
          }) == gave_up);
    CHECK(failure([&] {
              tablebase.solve(hardest, {.time_limit = std::chrono::milliseconds(5)});
          }) == gave_up);

    const test::Scratch scratch;
    const auto open = [&] { return Tablebase({scratch / "a.mdb"}); };
    CHECK(failure(open) == missing);
    test::save(scratch / "a.mdb", "some text");
    CHECK(failure(open) == unsupported);
    test::save(scratch / "a.mdb", test::contents(golden).substr(0, 9000));
    CHECK(failure(open) == damaged);
}

TEST_CASE("a database opens from bytes at any alignment") {
    const std::string padded = ' ' + test::contents(golden);
    const auto bytes = std::as_bytes(std::span(padded)).subspan(1);
    const Tablebase tablebase = Tablebase::from_bytes(std::array{bytes});
    CHECK(tablebase.distance(tablebase.random(3, 3, 1, Distances{31, 31})) == 31U);
    CHECK(tablebase.info().at(0).bytes == bytes.size());
    CHECK(failure([&] { tablebase.look_up(tablebase.random(2, 2, 1)); }) == Error::Code::missing);
    CHECK_THROWS_SAYING(Tablebase::from_bytes(std::array{bytes, bytes.first(9000)}),
                        "database 2 is damaged");
}

TEST_CASE("with no path, the library has its tables wherever the host program is") {
    const Tablebase tablebase;
    CHECK(tablebase.distance(tablebase.random(2, 4, 1, Distances{36, 36})) == 36U);
}

TEST_CASE("the golden file gives its answers") {
    const Tablebase tablebase({golden});
    std::istringstream rows(test::contents(std::filesystem::path(golden).replace_extension("csv")));
    unsigned count = 0;
    rows.ignore(100, '\n');
    for (std::string goal, board, moves;
         std::getline(rows, goal, ',') && std::getline(rows, board, ',') &&
         std::getline(rows, moves);
         ++count) {
        Settings settings{.goal = read_goal(goal), .method = Method::table};
        CHECK(Solver(tablebase, settings).solve(read_board(board)).length == moves.size());
        settings.order = all_moves;
        CHECK(Solver(tablebase, settings).solve(read_board(board)).moves == moves);
    }
    CHECK(count > 10);
}

TEST_CASE("a seed gives the boards that it gave in the first release") {
    const Tablebase tablebase({golden});
    CHECK(to_text(tablebase.random(3, 3, 1, Distances{20, 20})) == "7 4 2/3 8 1/5 6 0");
    CHECK(to_text(tablebase.random(4, 4, 1)) == "13 6 5 1/10 2 7 9/11 14 3 0/15 4 12 8");
}

#ifndef _WIN32  // which refuses to replace a file that is mapped
TEST_CASE("an open database outlives its replacement") {
    const test::Scratch scratch;
    std::filesystem::copy(golden, scratch / "a.mdb");
    const Tablebase tablebase({scratch.path()});
    test::save(scratch / "new", "anything");
    std::filesystem::rename(scratch / "new", scratch / "a.mdb");
    CHECK(tablebase.distance(tablebase.random(3, 3, 1, Distances{25, 25})) == 25U);
}
#endif

TEST_CASE("eight threads share one cold handle") {
    // A move table, pattern tables and plain search; then a goal of the caller's.
    const auto work = [](const Tablebase& tablebase) {
        std::mt19937 random(10);
        std::vector<std::optional<std::string>> answers;
        for (unsigned i = 0; i < 400; ++i) {
            const unsigned side = i % 20 < 3 ? 3 + i % 20 : 3;
            const oracle::Cells goal = oracle::in_order(side * side, side * side - 1);
            const Board board{side, side, oracle::scrambled(goal, side, 60, random)};
            answers.push_back(tablebase.solve(board));
            answers.push_back(tablebase.solve(tablebase.random(2, 3, i, Distances{0, 21}),
                                              {.goal = Board{2, 3, oracle::in_order(6, 0)}}));
        }
        return answers;
    };
    const auto expected = work(Tablebase({golden}));

    const Tablebase shared({golden});
    std::vector<std::remove_const_t<decltype(expected)>> found(8);
    std::vector<std::thread> threads;
    threads.reserve(found.size());
    for (auto& answers : found) threads.emplace_back([&] { answers = work(shared); });
    for (std::thread& thread : threads) thread.join();
    for (const auto& answers : found) CHECK(answers == expected);
}

}  // namespace slidetb
