#include "generator/plan/plan.hpp"
#include "query/search/exact/tile_distance.hpp"
#include "slidetb/slidetb.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/databases.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/scratch.hpp"

namespace slidetb::core {

namespace {

constexpr std::array plain_methods{Method::bfs, Method::bidirectional, Method::astar,
                                   Method::idastar};

const Tablebase no_tables = Tablebase::from_bytes({});

Solution solved(std::string_view text, const Settings& settings) {
    return Solver(no_tables, settings).solve(read_board(text));
}

/// The frame's tiles, so many to a pattern.
std::vector<test::Wanted> patterns_of(const Frame& frame, unsigned size) {
    std::vector<test::Wanted> groups;
    for (CellSet rest = all_tiles(frame); rest != 0; rest = without_first(rest)) {
        const auto last = [&]() -> CellSet& { return std::get<CellSet>(groups.back().tracked); };
        if (groups.empty() || size_of(last()) == size) groups.push_back({frame, 0U});
        last() |= only(first_cell(rest));
    }
    return groups;
}

/// The length, the first solution in an order, and all of them.
void check_against(const oracle::Distances& distances, const Tablebase& tablebase,
                   Settings settings, BoardView board, const std::string& letters) {
    CAPTURE(name(settings.method), to_text(board), letters);
    const oracle::Cells cells(board.cells.begin(), board.cells.end());
    const std::vector<std::string> expected = distances.solutions(cells, letters);
    const Solver solver(tablebase, settings);
    const Solution any = solver.solve(board);
    REQUIRE(any.status == (expected.empty() ? Status::unsolvable : Status::solved));
    if (expected.empty()) return;
    REQUIRE(std::ranges::count(expected, any.moves) == 1);
    REQUIRE(any.optimal());

    const Hint hint = solver.hint(board);
    REQUIRE(hint.moves.size() >= 2);
    for (const HintedMove& move : hint.moves) {
        REQUIRE(distances.of(oracle::played(cells, board.shape.columns, move.move).value()) ==
                move.left);
    }
    REQUIRE(solver.check(board, any.moves).verdict == Verdict::optimal);
    if (any.length > 0) {
        const char first = any.moves.front();
        const std::string detour =
            std::string{first, letter(opposite(*move_named(first)))} + any.moves;
        REQUIRE(solver.check(board, detour).shortest == any.length);
    }
    REQUIRE(distances.of(cells) == any.length);

    settings.order = read_order(letters);
    const Solver ordered(tablebase, settings);
    REQUIRE(ordered.solve(board).moves == expected.front());
    std::vector<std::string> all;
    ordered.solve_all({board}, [&](const Solution& solution) {
        all.push_back(solution.moves);
        return true;
    });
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
    std::vector<test::Wanted> several = patterns_of(Frame::of(shape, blank), 4);
    for (const Groups& groups : partitions_into(Frame::of(shape, blank), 3)) {
        for (const CellSet group : groups) several.push_back({Frame::of(shape, blank), group});
    }
    test::write_database(scratch / "several.mdb", several);
    const Tablebase with_several({scratch / "several.mdb"});
    const Tablebase with_moves({scratch / "moves.mdb"});
    const Tablebase with_patterns({scratch / "patterns.mdb"});

    std::string letters = "udlr";
    for (unsigned trial = 0; trial < 60; ++trial) {
        const oracle::Cells cells = trial == 0 ? goal : oracle::shuffled(shape.cells(), random);
        std::ranges::shuffle(letters, random);
        Settings settings{.goal = copy_of({shape, goal}), .method = Method::table, .threads = 2};
        check_against(distances, with_moves, settings, {shape, cells}, letters);
        check_against(distances, with_patterns, settings, {shape, cells}, letters);
        check_against(distances, with_several, settings, {shape, cells}, letters);
        settings.heuristic = trial < 4 ? Heuristic::misplaced : static_cast<Heuristic>(trial % 2);
        for (const Method method : plain_methods) {
            if (method == Method::bfs && trial > 3) continue;  // it is slow
            settings.method = method;
            check_against(distances, no_tables, settings, {shape, cells}, letters);
        }
    }
}

TEST_CASE("every method gives the oracle's multi-tile solutions") {
    const auto [shape, blank] = GENERATE(std::pair(Shape{3, 3}, 8U), std::pair(Shape{3, 3}, 4U),
                                         std::pair(Shape{2, 4}, 6U), std::pair(Shape{2, 2}, 0U));
    std::mt19937 random(blank);
    oracle::Cells goal = oracle::shuffled(shape.cells(), random);
    std::iter_swap(std::ranges::find(goal, 0), goal.begin() + blank);
    const oracle::Distances distances(goal, shape.columns, true);

    const test::Scratch scratch;
    const Frame frame = Frame::of(shape, blank, Metric::mtm);
    test::write_database(scratch / "moves.mdb", {{frame}});
    std::vector<test::Wanted> coloured{{frame}};
    if (shape.cells() == 9) {
        coloured = {{frame, colourings_of(frame, 3)[0]}, {frame, colourings_of(frame, 4)[1]}};
    }
    test::write_database(scratch / "colours.mdb", coloured);
    const Tablebase with_moves({scratch / "moves.mdb"});
    const Tablebase with_colours({scratch / "colours.mdb"});

    std::string letters = "udlr";
    for (unsigned trial = 0; trial < 40; ++trial) {
        // The plain estimates are weak, so those methods get the boards near the goal.
        const bool near = trial < 15;
        const oracle::Cells cells = near ? oracle::scrambled(goal, shape.columns, 3 * trial, random)
                                         : oracle::shuffled(shape.cells(), random);
        std::ranges::shuffle(letters, random);
        Settings settings{.goal = copy_of({shape, goal}),
                          .method = Method::table,
                          .metric = Metric::mtm,
                          .threads = 2};
        check_against(distances, with_moves, settings, {shape, cells}, letters);
        check_against(distances, with_colours, settings, {shape, cells}, letters);
        settings.heuristic = static_cast<Heuristic>(trial % 3);
        for (const Method method :
             std::span(plain_methods).first(near ? plain_methods.size() : 0)) {
            settings.method = method;
            check_against(distances, no_tables, settings, {shape, cells}, letters);
        }
    }
}

TEST_CASE("on larger boards the methods agree, and threads change nothing") {
    const Shape shape = GENERATE(Shape{4, 4}, Shape{2, 8}, Shape{5, 5});
    const oracle::Cells goal = oracle::in_order(shape.cells(), shape.cells() - 1);
    const test::Scratch scratch;
    test::write_database(scratch / "a.mdb", patterns_of(Frame::of(shape, 0), 3));
    const Tablebase tablebase({scratch.path()});

    std::mt19937 random(7);
    for (unsigned trial = 0; trial < 10; ++trial) {
        const oracle::Cells cells = oracle::scrambled(goal, shape.columns, 15 * trial, random);
        const auto solve = [&](Method method, unsigned threads) {
            return Solver(tablebase, {.method = method, .threads = threads})
                .solve({shape, cells})
                .moves;
        };
        const std::string moves = solve(Method::table, 1);
        CAPTURE(to_text({shape, cells}), moves);
        REQUIRE(oracle::played(cells, shape.columns, moves) == goal);
        CHECK(solve(Method::table, 4) == moves);
        CHECK(solve(Method::idastar, 4) == solve(Method::idastar, 1));
        CHECK(solve(Method::idastar, 1).size() == moves.size());
        for (const Method method : plain_methods) {
            if (moves.size() > (method == Method::bfs ? 12 : 26)) continue;
            CHECK(solve(method, 1).size() == moves.size());
        }
    }
}

TEST_CASE("a long search, which tries promising paths first, is shortest with any threads") {
    const Tablebase built_in;
    Sampler sampler(Solver(built_in), {.shape = {4, 4}, .seed = 3});
    unsigned reordered = 0;
    for (unsigned trial = 0; trial < 12; ++trial) {
        const slidetb::Board board = sampler.next();
        const Solution any = Solver(built_in, {.method = Method::table}).solve(board);
        const Solution first = Solver(built_in, {.order = all_moves, .threads = 3}).solve(board);
        CHECK(Solver(built_in, {.threads = 3}).solve(board).moves == any.moves);
        CHECK(oracle::played(board.cells, 4, any.moves) == oracle::in_order(16, 15));
        CHECK(any.length == first.length);
        reordered += any.generated != first.generated && any.moves != first.moves ? 1U : 0U;
    }
    CHECK(reordered > 0);
}

TEST_CASE("bidirectional search does not stop at a longer meeting") {
    const oracle::Distances distances(oracle::in_order(6, 5), 3);
    const Solver solver(no_tables, {.method = Method::bidirectional});
    for (const auto& [cells, distance] : distances.all()) {
        REQUIRE(solver.solve({{2, 3}, cells}).length == distance);
    }
}

TEST_CASE("linear conflicts are not counted for each pair") {
    for (const Method method : {Method::astar, Method::idastar}) {
        CHECK(solved("3 8 1/6 5 4/0 2 7", {.method = method}).length == 26);
    }
}

TEST_CASE("nodes are counted as a textbook counts them") {
    for (const Method method : plain_methods) {
        const Solution none = solved("1 2/3 0", {.method = method});
        CHECK((none.optimal() && none.moves.empty() && none.expanded == 0 && none.generated == 0));
        const Solution one = solved("1 2/0 3", {.method = method});
        // Breadth-first search takes the move up off its queue before the goal.
        CHECK(one.expanded == (method == Method::bfs ? 2 : 1));
        CHECK(one.generated == one.expanded + 1);
    }
    // The 2x2 boards make a ring of twelve, and this one is opposite the goal.
    const Solution far = solved("0 3/2 1", {.method = Method::bfs});
    CHECK((far.length == 6 && far.expanded == 11 && far.generated == 12));
}

TEST_CASE("linear conflicts never overestimate, and follow each move") {
    const Frame frame{{3, 3}, 0};
    const oracle::Distances distances(oracle::in_order(9, 0), 3);
    std::mt19937 random(8);
    for (const auto& [cells, distance] : distances.all()) {
        const Board board(frame.shape, cells);
        const TileDistance estimate(frame.goal(), Metric::stm, board);
        if (estimate.value() > distance) FAIL(to_text(board));
        Board next = board;
        const Move move = all_moves[random() % 4];
        if (next.play(move) && estimate.after_slide(board, estimate.value(), next.blank(), move) !=
                                   TileDistance(frame.goal(), Metric::stm, next).value()) {
            FAIL(to_text(board) << ' ' << letter(move));
        }
    }
    CHECK(TileDistance(frame.goal(), Metric::stm, Board(read_board("0 1 2/5 4 3/6 7 8"))).value() ==
          4 + 2 * 2);
}

TEST_CASE("every method gives up when its time is over") {
    const char* const hardest = "0 15 9 13 11 12 10 14 3 7 6 2 4 8 5 1";
    for (const Method method : plain_methods) {
        const Solution solution = solved(hardest, {.method = method, .time_limit = Seconds(0.01)});
        CHECK(solution.status == Status::gave_up);
        CHECK_THAT(solution.cause, SLIDETB_CONTAINS("out of time"));
        CHECK((52 <= solution.lower_bound && solution.lower_bound <= 80));
    }
}

}  // namespace slidetb::core
