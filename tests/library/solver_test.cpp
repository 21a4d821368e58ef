#include <future>
#include <slidetb/slidetb.hpp>
#include <thread>

#include "tests/support/catch.hpp"
#include "tests/support/oracle.hpp"

namespace slidetb {

namespace {

Tablebase open_golden() {
    return Tablebase({SLIDETB_GOLDEN});
}

}  // namespace

TEST_CASE("a search long enough to be shared finds the published length") {
    // Instance 12 of Korf (1985).
    const Board board = read_board("14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15");
    const Method method = GENERATE(Method::idastar, Method::table);
    const auto solve = [&](unsigned threads) {
        return Solver(open_golden(),
                      {.goal = NamedGoal::first, .method = method, .threads = threads})
            .solve(board)
            .moves;
    };
    const std::string moves = solve(1);
    CHECK(moves.size() == 45);
    CHECK(solve(3) == moves);
}

TEST_CASE("threads share the distance tables that their searches and draws make") {
    const Tablebase tablebase = open_golden();
    const auto lengths = [&] {
        std::vector<unsigned> found;
        for (const NamedGoal goal : {NamedGoal::rows, NamedGoal::fringe, NamedGoal::checkerboard}) {
            const Board board = tablebase.random(3, 3, 1, Distances{9, 9}, {.goal = goal});
            found.push_back(tablebase.distance(board, {.goal = goal}).value_or(0));
        }
        return found;
    };
    std::array<std::future<std::vector<unsigned>>, 4> threads;
    for (auto& thread : threads) thread = std::async(std::launch::async, lengths);
    for (auto& thread : threads) CHECK(thread.get() == std::vector<unsigned>(3, 9));
}

TEST_CASE("a batch answers every problem in its place, on any number of threads") {
    std::mt19937 random(3);
    std::vector<Board> boards;
    for (unsigned i = 0; i < 600; ++i) {
        const unsigned side = i % 100 < 60 ? 3 : 4;
        boards.push_back(
            {side, side,
             oracle::scrambled(oracle::in_order(side * side, side * side - 1), side, 40, random)});
        if (i % 7 == 0) std::ranges::replace(boards.back().cells, 1, 2);
    }
    const std::vector<Goal> own(boards.begin(), boards.end());
    std::vector<Problem> problems;
    for (std::size_t i = 0; i < boards.size(); ++i) {
        problems.push_back({boards[i], i % 11 == 0 ? &own[i] : nullptr});
    }

    std::vector<Solution> solutions;
    const Solver solver(open_golden(), {.threads = GENERATE(1U, 4U)});
    solver.solve_each(problems, [&](std::size_t i, const Solution& solution) {
        if (i == solutions.size()) solutions.push_back(solution);
    });
    REQUIRE(solutions.size() == boards.size());
    for (std::size_t i = 0; i < boards.size(); ++i) {
        CAPTURE(i);
        REQUIRE(solutions[i].status ==
                (i % 7 == 0 && i % 11 != 0 ? Status::invalid : Status::solved));
        if (i % 7 == 0) continue;
        REQUIRE(solutions[i].moves == (i % 11 == 0 ? "" : solver.solve(boards[i]).moves));
    }

    std::size_t labelled = 0;
    solver.label_each(problems, [&](std::size_t i, const Solution& label) {
        const Solution& whole = solutions[i];
        if (i == labelled && label.status == whole.status && label.length == whole.length &&
            label.lower_bound == whole.lower_bound && label.moves.empty()) {
            ++labelled;
        }
    });
    CHECK(labelled == boards.size());
}

TEST_CASE("flat arrays get the oracle's distances and best moves") {
    // The golden file has a move table for only one of these goals. The other is searched for.
    const bool looked_up = GENERATE(true, false);
    const oracle::Cells goal = oracle::in_order(8, looked_up ? 2 : 7);
    const oracle::Distances distances(goal, 2);
    std::mt19937 random(4);
    std::vector<oracle::Cells> boards(looked_up ? 9000 : 90);
    oracle::Cells flat;
    for (oracle::Cells& cells : boards) {
        cells = oracle::shuffled(8, random);
        flat.insert(flat.end(), cells.begin(), cells.end());
    }
    const Solver solver(open_golden(), {.goal = Board{4, 2, goal},
                                        .method = looked_up ? Method::table : Method::automatic,
                                        .threads = 3});
    std::vector<std::int16_t> lengths(boards.size());
    std::vector<std::uint8_t> flags(4 * boards.size(), 9);
    solver.distances({{4, 2}, flat}, lengths);
    solver.best_moves({{4, 2}, flat}, flags);
    for (std::size_t i = 0; i < boards.size(); ++i) {
        const std::optional<unsigned> distance = distances.of(boards[i]);
        if (lengths[i] != (distance ? static_cast<int>(*distance) : -1)) FAIL(i);
        for (std::size_t move = 0; move < 4; ++move) {
            const auto next = oracle::played(boards[i], 2, {&"udlr"[move], 1});
            if (flags[4 * i + move] !=
                (distance && next && distances.of(*next) < distance ? 1 : 0)) {
                FAIL(i);
            }
        }
    }
    const std::size_t bad = boards.size() / 2;
    flat[8 * bad] = 200;
    CHECK_THROWS_SAYING(solver.distances({{4, 2}, flat}, lengths),
                        "board " + std::to_string(bad) + ": tile 200");
    CHECK_THROWS_SAYING(solver.distances({{4, 2}, flat}, {}), "room");
}

TEST_CASE("a look-up refuses cells that are no board") {
    const oracle::Cells goal = oracle::in_order(8, 2);
    const Solver solver(open_golden(), {.goal = Board{4, 2, goal}, .method = Method::table});
    std::mt19937 random(5);
    std::array<std::int16_t, 1> length{};
    solver.distances({{4, 2}, goal}, length);
    for (unsigned trial = 0; trial < 2000; ++trial) {
        oracle::Cells cells = oracle::shuffled(8, random);
        for (unsigned changes = 1 + trial % 3; changes > 0; --changes) {
            cells[random() % 8] = static_cast<std::uint8_t>(random() % (trial % 2 == 0 ? 9 : 256));
        }
        if (std::ranges::is_permutation(cells, goal)) continue;
        REQUIRE_THROWS(solver.distances({{4, 2}, cells}, length));
    }
}

TEST_CASE("no thread starts unless the settings ask for it") {
    const std::thread::id caller = std::this_thread::get_id();
    unsigned calls = 0;
    bool elsewhere = false;
    const auto cancelled = [&](const Progress& /*progress*/) {
        elsewhere = elsewhere || std::this_thread::get_id() != caller;
        return ++calls > 300;
    };
    const Board hardest = read_board("0 15 9 13 11 12 10 14 3 7 6 2 4 8 5 1");
    const Solution solution = Solver(open_golden(), {.cancelled = cancelled}).solve(hardest);
    CHECK((solution.status == Status::gave_up && solution.cause == "cancelled"));
    CHECK((52 <= solution.lower_bound && solution.lower_bound <= 80));
    CHECK_FALSE(elsewhere);
}

TEST_CASE("the library's messages name a remedy, and no option") {
    const Solver solver(open_golden(), {.method = Method::table});
    const auto refusal = [](auto call) {
        try {
            call();
        } catch (const Error& error) {
            CHECK_THAT(error.what(), !SLIDETB_CONTAINS("--") && !SLIDETB_CONTAINS("slidetb-gen"));
            return error.remedy();
        }
        return Remedy::none;
    };
    CHECK(refusal([&] { solver.solve(read_board("1 2 3 4 5/6 7 8 0 9")); }) ==
          Remedy::generate_table);
    CHECK(refusal([&] { read_board("4 1 2 5 0 3"); }) == Remedy::give_size);
}

TEST_CASE("moves are written in another form only if they can be made") {
    const Board board = read_board("1 2 3/4 5 6/0 7 8");
    CHECK(write_moves(board, "rru", Form::length) == "3");
    CHECK(write_moves(board, "rru", Form::length, Metric::mtm) == "2");
    const Form form = GENERATE(Form::moves, Form::length, Form::tiles, Form::slidy, Form::json);
    CHECK_THROWS_AS(write_moves(board, "uuu", form), Error);
}

TEST_CASE("JSON keeps a user's text as text") {
    const Solution invalid{{Status::invalid, 0, 0, "a\"\\\n\xFF"}};
    CHECK(to_text({}, invalid, Form::json) == R"({"status":"invalid","error":"a\"\\\\x0a\\xff"})");
}

}  // namespace slidetb
