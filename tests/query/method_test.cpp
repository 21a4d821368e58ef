#include <deque>
#include <slidetb/slidetb.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/oracle.hpp"

namespace slidetb {
namespace {

struct Counted {
    std::string moves;
    std::uint64_t expanded = 0;
    std::size_t deepest = 0;
    std::size_t frontier = 1;
};

/// Breadth-first or depth-first search, as a course writes them.
Counted by_the_book(const Board& board, const oracle::Cells& goal, std::string order,
                    bool depth_first) {
    if (depth_first) std::ranges::reverse(order);
    std::deque<oracle::Cells> frontier{board.cells};
    oracle::ByCells<std::string> ways{{board.cells, ""}};
    for (Counted counted;; ++counted.expanded) {
        const oracle::Cells cells = depth_first ? frontier.back() : frontier.front();
        depth_first ? frontier.pop_back() : frontier.pop_front();
        counted.moves = ways[cells];
        if (cells == goal) return counted;
        for (const char move : order) {
            const auto next = oracle::played(cells, board.columns, {&move, 1});
            if (!next || !ways.emplace(*next, counted.moves + move).second) continue;
            frontier.push_back(*next);
            counted.deepest = std::max(counted.deepest, counted.moves.size() + 1);
            counted.frontier = std::max(counted.frontier, frontier.size());
        }
    }
}

TEST_CASE("bfs and dfs count as a textbook does, in any order and for any goal") {
    std::mt19937 random(1);
    for (unsigned i = 0; i < 60; ++i) {
        const Shape shape = i % 3 == 0 ? Shape{3, 2} : Shape{2, 3};
        const Board goal{shape.rows, shape.columns, oracle::shuffled(6, random)};
        const Board board{shape.rows, shape.columns,
                          oracle::scrambled(goal.cells, shape.columns, 200 + i, random)};
        std::string order = "udlr";
        std::ranges::shuffle(order, random);
        const Method method = i % 2 == 0 ? Method::bfs : Method::dfs;

        const Solution ours = Solver(Tablebase::from_bytes({}),
                                     {.goal = goal, .method = method, .order = read_order(order)})
                                  .solve(board);
        const Counted right = by_the_book(board, goal.cells, order, method == Method::dfs);
        CHECK(std::tie(ours.moves, ours.expanded, ours.deepest, ours.frontier) ==
              std::tie(right.moves, right.expanded, right.deepest, right.frontier));
    }
}

void check_claims(const Solution& solution, const Settings& settings, unsigned distance) {
    CHECK(solution.lower_bound <= distance);
    if (settings.max_length && settings.max_length < distance) {
        CHECK(solution.status == Status::none);
        CHECK(solution.lower_bound > settings.max_length);
        return;
    }
    REQUIRE(solution.status == Status::solved);
    CHECK(solution.length <= settings.max_length.value_or(UINT32_MAX));
    if (settings.method != Method::dfs && settings.method != Method::greedy) {
        CHECK(solution.length <= settings.weight * distance);
    }
    if (settings.is_exact()) CHECK(solution.optimal());
}

TEST_CASE("each method says truly what it proved, with or without a greatest length") {
    const Metric metric = GENERATE(Metric::stm, Metric::mtm);
    const auto [method, weight] = GENERATE(table<Method, double>({{Method::automatic, 1},
                                                                  {Method::bfs, 1},
                                                                  {Method::bidirectional, 1},
                                                                  {Method::ids, 1},
                                                                  {Method::dfs, 1},
                                                                  {Method::greedy, 1},
                                                                  {Method::astar, 1},
                                                                  {Method::astar, 1.3},
                                                                  {Method::astar, 4},
                                                                  {Method::idastar, 1}}));
    const Tablebase tablebase = Tablebase::from_bytes(built_in_databases());
    const oracle::Cells goal = oracle::in_order(8, 7);
    static const std::array truths{oracle::Distances(goal, 4, false),
                                   oracle::Distances(goal, 4, true)};
    std::mt19937 random(2);
    for (unsigned i = 0; i < 24; ++i) {
        const Board board{2, 4, oracle::scrambled(goal, 4, 5 * i, random)};
        const unsigned distance = truths[metric == Metric::mtm ? 1 : 0].of(board.cells).value();
        Settings settings{.method = method, .metric = metric, .weight = weight};
        if (i % 4 != 0) settings.max_length = std::max(distance + i % 4, 2U) - 2;
        INFO(to_text(board) << " by " << name(method) << " within "
                            << settings.max_length.value_or(999));

        const Solution solution = Solver(tablebase, settings).solve(board);
        check_claims(solution, settings, distance);
        if (solution.status == Status::solved) {
            CHECK(oracle::played(board.cells, 4, solution.moves) == goal);
        }
    }
}

TEST_CASE("each method gives up at its time limit, and claims no more than it has proved") {
    const Method method = GENERATE(Method::ids, Method::dfs, Method::bfs, Method::astar);
    const Solver solver(Tablebase::from_bytes({}),
                        {.method = method, .time_limit = Seconds(0.001), .max_length = 78});
    const Solution solution = solver.solve(read_board("0 15 9 13 11 12 10 14 3 7 6 2 4 8 5 1"));
    CHECK(solution.status == Status::gave_up);
    CHECK_THAT(solution.cause, SLIDETB_CONTAINS("out of time"));
    CHECK(solution.lower_bound <= 78);
}

TEST_CASE(
    "the parts of a search cover it, whatever the threads, and claim only what is true of the "
    "board") {
    const Metric metric = GENERATE(Metric::stm, Metric::mtm);
    const unsigned count = GENERATE(1U, 3U, 10U);
    const Tablebase tablebase = Tablebase::from_bytes(built_in_databases());
    std::mt19937 random(count);
    for (unsigned i = 0; i < 6; ++i) {
        const Board board{4, 4,
                          oracle::scrambled(oracle::in_order(16, 15), 4,
                                            i * (metric == Metric::stm ? 50 : 8), random)};
        const unsigned distance = tablebase.distance(board, {.metric = metric}).value();
        const unsigned most = std::max(distance + 2 * (i % 3), 2U) - 2;
        unsigned shortest = UINT32_MAX;
        for (unsigned number = 1; number <= count; ++number) {
            Settings settings{.metric = metric, .max_length = most, .part = Part{number, count}};
            const Solution part = Solver(tablebase, settings).solve(board);
            CHECK(part.lower_bound <= distance);
            settings.threads = 3;
            CHECK(Solver(tablebase, settings).solve(board).moves == part.moves);
            if (part.status == Status::none) continue;
            CHECK(oracle::played(board.cells, 4, part.moves) == oracle::in_order(16, 15));
            shortest = std::min(shortest, part.length);
        }
        CHECK(shortest == (most < distance ? UINT32_MAX : distance));
    }
}

TEST_CASE("a part that is stopped is never none") {
    const Board board = read_board("0 15 9 13 11 12 10 14 3 7 6 2 4 8 5 1");
    const Tablebase tablebase = Tablebase::from_bytes(built_in_databases());
    for (unsigned questions = 0; questions < 3000; questions = 2 * questions + 1) {
        const auto stops = [asked = 0U, questions](const Progress&) mutable {
            return ++asked > questions;
        };
        const Solver solver(tablebase, {.cancelled = stops, .max_length = 78, .part = Part{7, 9}});
        CHECK(solver.solve(board).status == Status::gave_up);
    }
}

TEST_CASE("parts add up, whatever tables and methods each has") {
    const Metric metric = GENERATE(Metric::stm, Metric::mtm);
    const Tablebase tablebase = Tablebase::from_bytes(built_in_databases());
    const std::array<Settings, 4> ways{
        {{.method = Method::automatic},
         {.method = Method::idastar},
         {.method = Method::idastar, .heuristic = Heuristic::manhattan},
         {.method = Method::ids}}};
    std::mt19937 random(31);
    for (unsigned i = 0; i < 200; ++i) {
        const Board goal{4, 4, oracle::shuffled(16, random)};
        const Board board{
            4, 4, oracle::scrambled(goal.cells, 4, metric == Metric::stm ? 40 : 16, random)};
        const unsigned distance =
            tablebase.distance(board, {.goal = goal, .metric = metric}).value();
        const unsigned count = 2 + i % 6;
        bool found = false;
        for (unsigned number = 1; number <= count && !found; ++number) {
            Settings settings =
                ways[random() % (distance < (metric == Metric::stm ? 15 : 8) ? 4 : 3)];
            std::tie(settings.goal, settings.metric, settings.max_length, settings.part) =
                std::tuple(goal, metric, distance, Part{number, count});
            found = Solver(tablebase, settings).solve(board).status == Status::solved;
        }
        INFO(to_text(board) << " to " << to_text(goal) << " in " << count);
        CHECK(found);
    }
}

/// The rule of docs/methods.md, for single-tile moves.
unsigned part_of(std::string_view moves, unsigned parts) {
    unsigned first = 1;
    for (std::size_t made = moves.size() / 8 + 1; made <= moves.size() && parts > 1; ++made) {
        std::uint64_t hash = 0;
        for (std::size_t i = made; i-- > 0;) {
            hash = (hash + std::string_view("udlr").find(moves[i]) + 1) * 0x9E3779B97F4A7C15;
            hash ^= hash >> 32U;
        }
        const bool is_lower = hash % parts < parts / 2;
        first += is_lower ? 0 : parts / 2;
        parts = is_lower ? parts / 2 : parts - parts / 2;
    }
    return first;
}

TEST_CASE("the cut into parts never changes") {
    const Tablebase tablebase = Tablebase::from_bytes(built_in_databases());
    std::string places;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const Board board = tablebase.random(4, 4, seed, Distances{26, 26});
        const std::string first = tablebase.solve(board, {.order = all_moves}).value();
        const unsigned number = part_of(first, 7);
        places += std::to_string(number);
        const Settings part{.method = Method::idastar, .max_length = 26, .part = Part{number, 7}};
        CHECK(Solver(tablebase, part).solve(board).moves == first);
    }
    CHECK(places == "541362664227");
}

TEST_CASE("a long search gives a shortest solution from whichever end it starts") {
    const Tablebase tablebase = Tablebase::from_bytes(built_in_databases());
    const Board board = read_board("14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15");  // Korf's 12th
    const Board hard = read_board("15 14 0 4 11 1 6 13 7 5 8 9 3 2 10 12");   // and his 17th
    const Board goal = board_of(NamedGoal::first, {4, 4});
    for (const auto& [from, to, length] :
         {std::tuple(board, goal, 45U), {hard, goal, 66U}, {goal, hard, 66U}}) {
        const std::string moves =
            tablebase.solve(from, {.goal = to, .time_limit = Seconds(0)}).value();
        CHECK(moves.size() == length);
        CHECK(oracle::played(from.cells, 4, moves) == to.cells);
    }
}

}  // namespace
}  // namespace slidetb
