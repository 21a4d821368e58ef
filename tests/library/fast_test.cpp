#include <atomic>
#include <set>
#include <slidetb/slidetb.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/oracle.hpp"

namespace slidetb {

namespace {

bool solves(const Board& board, const std::string& moves, const Board& goal) {
    return oracle::played(board.cells, board.columns, moves) == goal.cells;
}

/// Stops after so many questions, so that what a test covers does not depend on the machine.
auto cancelled_after(unsigned questions) {
    return [asked = std::make_shared<std::atomic<unsigned>>(0), questions](const Progress&) {
        return ++*asked > questions;
    };
}

}  // namespace

TEST_CASE("the fast method solves any shape and goal, however soon it is stopped") {
    const Tablebase none = Tablebase::from_bytes({});
    std::mt19937 random(1);
    for (unsigned rows = 2; rows <= 16; ++rows) {
        for (unsigned columns = 2; columns <= 16; ++columns) {
            const Board goal{rows, columns, oracle::shuffled(rows * columns, random)};
            Settings settings{.goal = goal, .method = Method::fast, .time_limit = Seconds(1e-9)};
            if (random() % 4 == 0) {
                settings.time_limit = Seconds(0.02);
                settings.threads = 1 + rows % 3;
                settings.cancelled = cancelled_after(static_cast<unsigned>(random() % 2000));
            }
            const Solver solver(none, settings);
            const Board board = Sampler(solver, {goal.shape(), random()}).next();
            const Solution solution = solver.solve(board);
            CAPTURE(to_text(board), to_text(goal));
            REQUIRE(solves(board, solution.moves, goal));
            REQUIRE((solution.lower_bound <= solution.length &&
                     solution.length == solution.moves.size()));
            REQUIRE(solution.length < 65'536);
        }
    }
}

TEST_CASE("the fast method's bounds are true, and with no limit it ends at a proof") {
    const oracle::Cells goal{1, 2, 3, 0, 4, 5, 6, 7};
    const oracle::Distances distances(goal, 2);
    const Tablebase none = Tablebase::from_bytes({});
    std::mt19937 random(2);
    for (unsigned trial = 0; trial < 60; ++trial) {
        const Board board{4, 2, oracle::scrambled(goal, 2, 50 * trial, random)};
        const unsigned distance = distances.of(board.cells).value();
        Settings settings{
            .goal = Board{4, 2, goal}, .method = Method::fast, .time_limit = Seconds(0)};
        const Solution proved = Solver(none, settings).solve(board);
        REQUIRE((proved.optimal() && proved.length == distance));

        settings.cancelled = cancelled_after(trial);
        const Hint hint = Solver(none, settings).hint(board);
        REQUIRE((hint.lower_bound <= distance && distance <= hint.length));
        REQUIRE(hint.moves.size() >= 2);
        for (const HintedMove& move : hint.moves) {
            const unsigned left =
                distances.of(oracle::played(board.cells, 2, move.move).value()).value();
            REQUIRE((move.optimal ? move.left == left : move.left >= left));
        }
    }
}

TEST_CASE("with pattern tables, the fast method proves a published length") {
    // Instance 12 of Korf (1985).
    const Board board = read_board("14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15");
    const Solver solver(
        Tablebase({SLIDETB_GOLDEN}),
        {.goal = NamedGoal::first, .method = Method::fast, .time_limit = Seconds(0), .threads = 2});
    const Solution solution = solver.solve(board);
    CHECK((solution.optimal() && solution.length == 45));
    CHECK(solves(board, solution.moves, board_of(NamedGoal::first, {4, 4})));
}

TEST_CASE("following an improved answer always makes progress") {
    const Solver solver(Tablebase::from_bytes({}),
                        {.method = Method::fast, .time_limit = Seconds(0.001)});
    Board board = Sampler(solver, {{5, 6}, 3}).next();
    for (std::string plan = solver.solve(board).moves; !plan.empty();) {
        board = apply_moves(board, plan.substr(0, 1));
        const std::string next = solver.improve(board, plan.substr(1)).moves;
        REQUIRE(next.size() < plan.size());
        plan = next;
    }
    CHECK(board == board_of(NamedGoal::last, {5, 6}));
    CHECK_THROWS_SAYING(solver.improve(board, "u"), "do not solve");
    CHECK_THROWS_SAYING(solver.check(board, ""), "shortest");
}

TEST_CASE("a hint that gives up states the board's own bound") {
    const oracle::Distances distances(oracle::in_order(8, 7), 4);
    std::mt19937 random(5);
    unsigned refusals = 0;
    for (unsigned trial = 0; trial < 300; ++trial) {
        const Board board{2, 4, oracle::scrambled(oracle::in_order(8, 7), 4, 200, random)};
        const Solver solver(Tablebase::from_bytes({}),
                            {.method = trial % 2 == 0 ? Method::astar : Method::idastar,
                             .cancelled = cancelled_after(trial % 12)});
        const Hint hint = solver.hint(board);
        refusals += hint.status == Status::gave_up ? 1 : 0;
        REQUIRE(hint.lower_bound <= distances.of(board.cells));
    }
    CHECK(refusals > 20);
}

TEST_CASE("direct levels are at their exact distance") {
    const oracle::Cells goal = oracle::in_order(8, 7);
    const oracle::Distances distances(goal, 4);
    const Solver solver(Tablebase::from_bytes({}));
    const Distances range = GENERATE(Distances{0, 0}, Distances{7, 7}, Distances{3, 6},
                                     Distances{33, 33}, Distances{20, 99});
    std::set<oracle::Cells> all;
    for (const auto& [cells, distance] : distances.all()) {
        if (range.least <= distance && distance <= range.most) all.insert(cells);
    }
    const std::size_t count = range.most < 10 ? all.size() : 3;
    Sampler sampler(
        solver, {.shape = {2, 4}, .seed = 1, .distances = range, .unique = count, .direct = true});
    for (std::size_t i = 0; i < count; ++i) REQUIRE(all.erase(sampler.next().cells) == 1);
    if (all.empty()) CHECK_THROWS_SAYING(sampler.next(), "only " + std::to_string(count));
}

TEST_CASE("a distance that no board has is refused before any search") {
    const Solver solver(Tablebase::from_bytes({}));
    const Draw draw{
        .shape = {4, 4}, .distances = Distances{81, 90}, .direct = GENERATE(false, true)};
    CHECK_THROWS_SAYING(Sampler(solver, draw), "none is more than 80 moves");
}

TEST_CASE("the farthest boards are within reach, wherever the goal has its blank") {
    const unsigned blank = GENERATE(range(0U, 6U));
    const oracle::Cells goal = oracle::in_order(6, blank);
    const oracle::Distances distances(goal, 3);
    unsigned most = 0;
    for (const auto& [cells, distance] : distances.all()) most = std::max(most, distance);
    const Solver solver(Tablebase::from_bytes({}), {.goal = Board{2, 3, goal}});
    Sampler sampler(solver, {.shape = {2, 3}, .distances = Distances{most, most}, .direct = true});
    CHECK(distances.all().at(sampler.next().cells) == most);
}

TEST_CASE("a direct level depends on neither threads nor pattern tables") {
    const Draw draw{.shape = {4, 4}, .seed = 2, .distances = Distances{30, 36}, .direct = true};
    Sampler plain(Solver(Tablebase::from_bytes({})), draw);
    Sampler helped(Solver(Tablebase({SLIDETB_GOLDEN}), {.threads = 3}), draw);
    for (unsigned i = 0; i < 5; ++i) CHECK(plain.next() == helped.next());
}

TEST_CASE("a walk never turns back") {
    // The 2x2 boards make a ring of twelve, so a walk can only go round it one way or the other.
    Sampler sampler(Solver(Tablebase::from_bytes({})), {.shape = {2, 2}, .walk = 25, .unique = 3});
    CHECK(std::set{to_text(sampler.next()), to_text(sampler.next())} ==
          std::set<std::string>{"1 0/3 2", "1 2/0 3"});
    CHECK_THROWS_SAYING(sampler.next(), "only 2");
}

}  // namespace slidetb
