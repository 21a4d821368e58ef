#include "query/solver.hpp"

#include "common/puzzle/goal.hpp"
#include "query/search/linear_conflict.hpp"
#include "query/text/reader.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/databases.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/scratch.hpp"

namespace slidetb::core {

namespace {

constexpr std::array plain_methods{Method::bfs, Method::bidirectional, Method::astar,
                                   Method::idastar};

std::optional<std::string> solved(const Solver& solver, std::span<const Tile> tiles,
                                  const Request& request) {
    Solution solution;
    if (!solver.solve(tiles, request, solution)) return std::nullopt;
    return solution.moves.letters();
}

std::optional<std::string> solved(std::string_view text, const Request& request) {
    const Board board = read_board(text, {});
    Engine engine({}, 1);
    return solved({engine, goal_board(NamedGoal::last, board.shape())}, board.tiles(), request);
}

/// The frame's tiles, so many to a pattern.
std::vector<test::Tracked> patterns_of(const Frame& frame, unsigned size) {
    std::vector<test::Tracked> groups;
    for (CellSet rest = all_tiles(frame); rest != 0; rest = without_first(rest)) {
        if (groups.empty() || size_of(groups.back().tiles) == size) groups.push_back({frame, 0});
        groups.back().tiles |= only(first_cell(rest));
    }
    return groups;
}

/// The length, the first solution in an order, and all of them.
void check_against(const oracle::Distances& distances, const Solver& solver, Method method,
                   const oracle::Cells& cells, const std::string& letters) {
    const Board board(solver.goal().shape(), cells);
    CAPTURE(name(method), to_text(board), to_text(solver.goal()), letters);
    const std::vector<std::string> expected = distances.solutions(cells, letters);
    const std::optional<std::string> any = solved(solver, cells, {method, {}, {}});
    REQUIRE(any.has_value() == !expected.empty());
    if (!any) return;
    REQUIRE(std::ranges::count(expected, *any) == 1);

    MoveOrder order{};
    std::ranges::transform(letters, order.begin(), [](char name) { return *move_named(name); });
    REQUIRE(solved(solver, cells, {method, order, {}}) == expected.front());
    std::vector<std::string> all;
    solver.solve_all(board, {method, order, {}},
                     [&](const Solution& solution) { all.push_back(solution.moves.letters()); });
    REQUIRE(all == expected);
}

}  // namespace

TEST_CASE("every method and kind of table gives the oracle's solutions") {
    const auto [shape, blank] = GENERATE(std::pair(Shape{3, 3}, 8U), std::pair(Shape{3, 3}, 5U),
                                         std::pair(Shape{2, 4}, 6U));
    std::mt19937 random(blank);
    oracle::Cells goal = oracle::shuffled(shape.cells(), random);
    std::iter_swap(std::ranges::find(goal, 0), goal.begin() + blank);
    const oracle::Distances distances(goal, shape.columns);

    const test::Scratch scratch;
    test::write_database(scratch / "moves.mdb", {{Frame::of(shape, blank)}});
    test::write_database(scratch / "patterns.mdb", patterns_of(Frame::of(shape, blank), 4));
    Engine with_moves({scratch / "moves.mdb"}, 2);
    Engine with_patterns({scratch / "patterns.mdb"}, 2);

    std::string letters = "udlr";
    for (unsigned trial = 0; trial < 100; ++trial) {
        const oracle::Cells cells = trial == 0 ? goal : oracle::shuffled(shape.cells(), random);
        std::ranges::shuffle(letters, random);
        const Solver solver(with_moves, {shape, goal});
        check_against(distances, solver, Method::table, cells, letters);
        check_against(distances, {with_patterns, {shape, goal}}, Method::table, cells, letters);
        for (const Method method : plain_methods) {
            if (method == Method::bfs && trial > 5) continue;  // it is slow
            check_against(distances, solver, method, cells, letters);
        }
    }
}

TEST_CASE("on larger boards the methods agree, and threads change nothing") {
    const Shape shape = GENERATE(Shape{4, 4}, Shape{2, 8}, Shape{5, 5});
    const oracle::Cells goal = oracle::in_order(shape.cells(), shape.cells() - 1);
    const test::Scratch scratch;
    test::write_database(scratch / "a.mdb", patterns_of(Frame::of(shape, 0), 3));
    Engine one({scratch.path()}, 1);
    Engine four({scratch.path()}, 4);
    const Solver alone(one, {shape, goal});
    const Solver together(four, {shape, goal});

    std::mt19937 random(7);
    for (unsigned trial = 0; trial < 10; ++trial) {
        const oracle::Cells cells = oracle::scrambled(goal, shape.columns, 15 * trial, random);
        const std::string moves = solved(alone, cells, {Method::table, {}, {}}).value_or("?");
        CAPTURE(to_text({shape, cells}), moves);
        REQUIRE(oracle::played(cells, shape.columns, moves) == goal);
        CHECK(solved(together, cells, {Method::table, {}, {}}) == moves);
        CHECK(solved(together, cells, {Method::idastar, {}, {}}) == moves);
        for (const Method method : plain_methods) {
            if (moves.size() > (method == Method::bfs ? 12 : 26)) continue;
            CHECK(solved(alone, cells, {method, {}, {}}).value_or("?").size() == moves.size());
        }
    }
}

TEST_CASE("a search long enough to be shared finds the published length") {
    // Instance 12 of Korf (1985).
    const Board board = read_board("14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15", {});
    std::vector<std::string> found;
    for (const unsigned threads : {1U, 3U}) {
        Engine engine({}, threads);
        const Solver solver(engine, goal_board(NamedGoal::first, board.shape()));
        found.push_back(solved(solver, board.tiles(), {Method::idastar, {}, {}}).value_or(""));
    }
    CHECK(found[0].size() == 45);
    CHECK(found[0] == found[1]);
}

TEST_CASE("bidirectional search does not stop at a longer meeting") {
    const oracle::Cells goal = oracle::in_order(6, 5);
    const oracle::Distances distances(goal, 3);
    Engine engine({}, 1);
    const Solver solver(engine, {{2, 3}, goal});
    for (const auto& [cells, distance] : distances.all()) {
        REQUIRE(solved(solver, cells, {Method::bidirectional, {}, {}}).value_or("?").size() ==
                distance);
    }
}

TEST_CASE("no method makes a move on a solved board") {
    for (const Method method : plain_methods) {
        CHECK(solved("1 2 3/4 5 6/7 8 0", {method, {}, {}}) == "");
    }
}

TEST_CASE("linear conflicts are not counted for each pair") {
    for (const Method method : {Method::astar, Method::idastar}) {
        CHECK(solved("3 8 1/6 5 4/0 2 7", {method, {}, {}}).value_or("").size() == 26);
    }
}

TEST_CASE("linear conflicts never overestimate, and follow each move") {
    const Frame frame{{3, 3}, 0};
    const oracle::Distances distances(oracle::in_order(9, 0), 3);
    std::mt19937 random(8);
    for (const auto& [cells, distance] : distances.all()) {
        const Board board(frame.shape, cells);
        const LinearConflict estimate(frame, board);
        if (estimate.value() > distance) FAIL(to_text(board));
        Board next = board;
        const Move move = all_moves[random() % 4];
        if (next.play(move) && estimate.after_slide(board, estimate.value(), next.blank(), move) !=
                                   LinearConflict(frame, next).value()) {
            FAIL(to_text(board) << ' ' << letter(move));
        }
    }
    CHECK(LinearConflict(frame, read_board("0 1 2/5 4 3/6 7 8", {})).value() == 4 + 2 * 2);
}

TEST_CASE("every method gives up when its time is over") {
    const char* const hardest = "0 15 9 13 11 12 10 14 3 7 6 2 4 8 5 1";
    for (const Method method : plain_methods) {
        CHECK_THROWS_SAYING(solved(hardest, {method, {}, {Seconds(0.01), {}}}), "out of time");
    }
}

}  // namespace slidetb::core
