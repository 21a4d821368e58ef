// Goals that ask for less, against the oracle.

#include <slidetb/generator.hpp>
#include <slidetb/slidetb.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/databases.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/scratch.hpp"

namespace slidetb {
namespace {

/// A random goal, and the same in the oracle's terms.
struct LooseGoal {
    LooseGoal(Shape size, bool partial, std::mt19937& random)
        : shape(size),
          tiles(oracle::shuffled(size.cells(), random)),
          colours(oracle::in_order(size.cells(), 0)) {
        const oracle::Cells order = oracle::shuffled(shape.cells(), random);
        const auto some =
            std::span(order).first(2 + random() % (random() % 2 == 0 ? 3 : shape.cells() - 1));
        if (partial) {
            PartialBoard cells{shape, {tiles.begin(), tiles.end()}};
            for (const std::uint8_t cell : some) {
                cells.cells[cell].reset();
                if (tiles[cell] != 0) colours[tiles[cell]] = 99;
            }
            goal = cells;
        } else {
            for (const std::uint8_t cell : some) {
                if (tiles[cell] != 0) tiles[cell] = static_cast<std::uint8_t>(1 + random() % 3);
            }
            goal = Board{shape.rows, shape.columns, tiles};
        }
        ends = {coloured(tiles)};
        const auto blank = static_cast<std::uint8_t>(std::ranges::find(tiles, 0) - tiles.begin());
        for (const std::uint8_t cell :
             some.first(partial && std::ranges::count(some, blank) > 0 ? some.size() : 0)) {
            oracle::Cells& end = ends.emplace_back(coloured(tiles));
            std::swap(end[cell], end[blank]);
        }
    }

    oracle::Cells coloured(oracle::Cells cells) const {
        for (std::uint8_t& tile : cells) tile = colours[tile];
        return cells;
    }

    Board any_board(std::mt19937& random) const {
        Board board{shape.rows, shape.columns, tiles};
        std::ranges::shuffle(board.cells, random);
        return board;
    }

    Shape shape;
    oracle::Cells tiles;
    oracle::Cells colours;  // by tile
    Goal goal;
    std::vector<oracle::Cells> ends;
};

/// A last run ends as soon as the goal is met.
std::vector<std::string> shortest_solutions(const oracle::Distances& truth,
                                            const oracle::Cells& cells) {
    std::vector<std::string> all = truth.solutions(cells, "dlru");
    const auto runs_on = [](const std::string& first, const std::string& later) {
        return later.starts_with(first);
    };
    all.erase(std::unique(all.begin(), all.end(), runs_on), all.end());
    return all;
}

void check_listing(const Solver& solver, const Board& board,
                   const std::vector<std::string>& right) {
    CHECK(solver.solve(board).moves == right.front());
    std::vector<std::string> listed;
    solver.solve_all({board}, [&](const Solution& solution) {
        listed.push_back(solution.moves);
        return true;
    });
    CHECK(listed == right);
}

void check_hint(const Solver& solver, const Board& board, const LooseGoal& goal,
                const oracle::Distances& truth) {
    const Hint hint = solver.hint(board);
    REQUIRE(hint.moves.size() >= 2);
    for (const HintedMove& move : hint.moves) {
        CHECK(
            move.left ==
            truth.of(oracle::played(goal.coloured(board.cells), board.columns, move.move).value()));
    }
}

void check_board(const Tablebase& tablebase, Settings settings, const LooseGoal& goal,
                 const oracle::Distances& truth, const Board& board) {
    INFO(to_text(board) << " to " << goal_text(goal.goal) << " by " << name(settings.method) << ", "
                        << name(settings.metric));
    const oracle::Cells cells = goal.coloured(board.cells);
    const std::optional<unsigned> distance = truth.of(cells);
    REQUIRE(reaches(board, goal.goal) == distance.has_value());
    REQUIRE(meets(board, goal.goal) == (distance == 0U));

    const Solver solver(tablebase, settings);
    const Solution solution = solver.solve(board);
    REQUIRE(solution.status == (distance ? Status::solved : Status::unsolvable));
    if (!distance) return;
    CHECK(solution.length == distance);
    CHECK(solution.optimal());
    CHECK(truth.of(oracle::played(cells, board.columns, solution.moves).value()) == 0U);
    if (settings.method != Method::automatic && settings.method != Method::table) return;

    CHECK(solver.check(board, solution.moves).verdict == Verdict::optimal);
    check_hint(solver, board, goal, truth);
    settings.order = read_order("dlru");
    check_listing(Solver(tablebase, settings), board, shortest_solutions(truth, cells));
}

TEST_CASE("every method meets random goals in the fewest moves, on every shape up to 9 cells") {
    const Shape shape =
        GENERATE(Shape{2, 2}, Shape{2, 3}, Shape{3, 2}, Shape{2, 4}, Shape{4, 2}, Shape{3, 3});
    const Metric metric = GENERATE(Metric::stm, Metric::mtm);
    std::mt19937 random(shape.rows + 10 * shape.columns);
    const Tablebase tablebase = Tablebase::from_bytes(built_in_databases());
    for (unsigned i = 0; i < (shape.cells() < 8 ? 24 : 4); ++i) {
        const LooseGoal goal(shape, i % 2 == 0, random);
        const oracle::Distances truth(goal.ends, shape.columns, metric == Metric::mtm);
        for (const Method method : {Method::automatic, Method::bfs, Method::bidirectional,
                                    Method::astar, Method::idastar, Method::fast}) {
            check_board(
                tablebase,
                {.goal = goal.goal, .method = method, .metric = metric, .time_limit = Seconds(0)},
                goal, truth, goal.any_board(random));
        }
        // With no distance table, this one searches for each numbering.
        for (unsigned j = 0;
             j < 3 && truth.all().size() * 100 > (shape.cells() < 9 ? 20'160U : 181'440U); ++j) {
            check_board(tablebase, {goal.goal, Method::table, metric}, goal, truth,
                        goal.any_board(random));
        }
    }
}

TEST_CASE("a goal's tables, its own or coarser ones, are proved and give shortest solutions") {
    const Metric metric = GENERATE(Metric::stm, Metric::mtm);
    const Shape shape = GENERATE(Shape{2, 2}, Shape{2, 4}, Shape{3, 3});
    std::mt19937 random(shape.cells());
    const test::Scratch scratch;
    for (unsigned i = 0; i < 6; ++i) {
        const LooseGoal goal(shape, i % 2 == 0, random);
        const oracle::Distances truth(goal.ends, shape.columns, metric == Metric::mtm);
        generate({{shape, goal.goal, metric}}, scratch / "goal.mdb", {.threads = 2});
        CHECK(verify(scratch / "goal.mdb") == truth.all().size());
        const Tablebase tablebase({scratch / "goal.mdb"});
        CHECK(tablebase.info().at(0).tables.at(0).is_for(goal.goal, shape));
        check_board(tablebase, {goal.goal, Method::table, metric}, goal, truth,
                    goal.any_board(random));
    }
}

TEST_CASE("coarser tables bound a goal that a budget has no room for") {
    const test::Scratch scratch;
    const Goal goal = read_goal("1 2 3 4/5 6 7 ?/? ? ? ?");
    generate({{{3, 4}, goal}}, scratch / "coarse.mdb", {.max_size = 100'000});
    verify(scratch / "coarse.mdb");
    const Tablebase tablebase({scratch / "coarse.mdb"});
    REQUIRE(tablebase.info().at(0).tables.size() == 2);
    Sampler sampler(Solver(tablebase, {goal}), {{3, 4}, 1});
    for (unsigned i = 0; i < 5; ++i) {
        const Board board = sampler.next();
        CHECK(tablebase.solve(board, {goal, Method::table}) ==
              tablebase.solve(board, {goal, Method::idastar}));
    }
}

TEST_CASE("verify finds any wrong entry of a distance table") {
    const test::Scratch scratch;
    generate({{{2, 3}, read_goal("1 2 3/4 ? ?"), GENERATE(Metric::stm, Metric::mtm)}},
             scratch / "right.mdb");
    const std::vector<test::Table> right = test::read_tables(scratch / "right.mdb");
    std::mt19937 random(1);
    for (unsigned i = 0; i < 40; ++i) {
        std::vector<test::Table> wrong = right;
        wrong[0].entries[random() % wrong[0].entries.size()] ^=
            static_cast<std::uint8_t>((1 + i % 3) << i % 4 * 2);
        test::write_tables(scratch / "wrong.mdb", wrong);
        CHECK_THROWS_SAYING(verify(scratch / "wrong.mdb"), "damaged");
    }
}

TEST_CASE("the fast method meets any goal on a large board, and stops there") {
    std::mt19937 random(2);
    const Tablebase tablebase = Tablebase::from_bytes({});
    for (unsigned i = 0; i < 60; ++i) {
        const Shape shape{2 + static_cast<unsigned>(random() % 15),
                          2 + static_cast<unsigned>(random() % 15)};
        const Goal goal = i % 3 == 0 ? static_cast<NamedGoal>(3 + i / 3 % 8)
                                     : LooseGoal(shape, i % 3 == 1, random).goal;
        const Solver solver(tablebase, {.goal = goal,
                                        .method = Method::fast,
                                        .metric = all_metrics[i / 3 % 2],
                                        .time_limit = Seconds(0.005)});
        const Board board = Sampler(solver, {shape, i}).next();
        const std::string moves = solver.solve(board).moves;
        INFO(to_text(board) << " to " << goal_text(goal));
        CHECK(meets(apply_moves(board, moves), goal));
        CHECK(
            (moves.empty() || !meets(apply_moves(board, moves.substr(0, moves.size() - 1)), goal)));
    }
}

TEST_CASE("a board that its goal cannot match is refused, naming the tile") {
    const Tablebase tablebase = Tablebase::from_bytes({});
    const Board alike{2, 3, {1, 1, 2, 2, 3, 0}};
    CHECK_THROWS_SAYING(tablebase.solve(alike), "tile 1 is repeated");
    CHECK_THROWS_SAYING(tablebase.solve(alike, {NamedGoal::rows}), "tile 1 is repeated");
    CHECK_THROWS_SAYING(tablebase.solve(alike, {read_goal("1 ? ?/? ? ?")}), "tile 1 is repeated");
    CHECK_THROWS_SAYING(tablebase.solve(alike, {read_goal("1 1 1/2 3 0")}),
                        "2 of tile 2, but its goal has 1");
    CHECK_THROWS_SAYING(tablebase.solve(read_board("1 2 3/4 5 0"), {alike}), "tile 4");
    CHECK_THROWS_SAYING(read_goal("1 1 ?/? ? ?"), "tile 1 is repeated");
    CHECK_THROWS_SAYING(apply_moves(Board{2, 3, {1, 0, 1, 2, 3, 4}}, "1"), "more than one tile 1");
}

TEST_CASE("a review gives what each move lost") {
    const Metric metric = GENERATE(Metric::stm, Metric::mtm);
    const Method method = GENERATE(Method::automatic, Method::idastar);
    std::mt19937 random(3);
    const Tablebase tablebase = Tablebase::from_bytes(built_in_databases());
    for (unsigned i = 0; i < 10; ++i) {
        const LooseGoal goal({2, 3}, i % 2 == 0, random);
        const oracle::Distances truth(goal.ends, 3, metric == Metric::mtm);
        const Solver solver(tablebase, {goal.goal, method, metric});
        const Board board = Sampler(solver, {{2, 3}, i}).next();
        oracle::Cells cells = goal.coloured(board.cells);
        std::string moves;
        while (moves.size() < 30) {
            if (const std::string more = moves + "udlr"[random() % 4];
                oracle::played(cells, 3, more)) {
                moves = more;
            }
        }

        const Review review = solver.review(board, moves);
        CHECK(review.shortest == truth.of(cells));
        REQUIRE(review.steps.size() == (metric == Metric::stm ? 30 : oracle::runs_in(moves)));
        for (const ReviewedMove& step : review.steps) {
            const unsigned before = truth.of(cells).value();
            std::vector<std::string> best;
            for (const std::string move : {"u", "d", "l", "ll", "r", "rr"}) {
                const auto next = oracle::played(cells, 3, move);
                if (next && truth.of(*next) < before &&
                    (move.size() == 1 || metric == Metric::mtm)) {
                    best.push_back(move);
                }
            }
            cells = oracle::played(cells, 3, step.move).value();
            CHECK(step.left == truth.of(cells));
            CHECK(step.lost == truth.of(cells).value() + 1 - before);
            CHECK(step.best == best);
        }
    }
}

TEST_CASE("a review that is stopped leaves out what it has not proved") {
    const Solver solver(Tablebase::from_bytes({}),
                        {.cancelled = [](const Progress&) { return true; }});
    const Review review = solver.review(read_board("1 2 3/4 5 6/7 0 8"), "ulurddlr");
    CHECK(review.status == Status::gave_up);
    CHECK(review.steps.size() == 8);
    CHECK_FALSE(review.shortest);
    CHECK_FALSE(review.steps[0].lost);
}

}  // namespace
}  // namespace slidetb
