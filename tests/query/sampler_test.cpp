#include "slidetb/sampler.hpp"

#include <set>

#include "slidetb/reader.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/databases.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/scratch.hpp"

namespace slidetb::core {

namespace {

/// Draws from just these boards, and evenly.
void check_uniform(Sampler sampler, oracle::ByCells<double> draws) {
    constexpr unsigned each = 50;
    REQUIRE_FALSE(draws.empty());
    for (std::size_t i = 0; i < each * draws.size(); ++i) ++draws.at(sampler.next().cells);

    // Pearson's statistic has a mean of about n, and a variance of about 2n.
    double statistic = 0;
    for (const auto& [cells, count] : draws) statistic += (count - each) * (count - each) / each;
    const auto boards = static_cast<double>(draws.size());
    CHECK(statistic < boards + 4 * std::sqrt(2 * boards));
}

oracle::ByCells<double> boards_at(const oracle::Distances& distances, Distances wanted) {
    oracle::ByCells<double> boards;
    for (const auto& [cells, distance] : distances.all()) {
        if (wanted.least <= distance && distance <= wanted.most) boards[cells] = 0;
    }
    return boards;
}

}  // namespace

TEST_CASE("boards are drawn uniformly from the distances asked for") {
    const auto [shape, wanted] = GENERATE(table<Shape, std::optional<Distances>>({
        {{2, 3}, std::nullopt},
        {{2, 3}, Distances{3, 14}},
        {{2, 4}, Distances{35, 99}},  // one rare depth, and one that is not
        {{3, 3}, Distances{31, 31}},
    }));
    const oracle::Cells goal = oracle::in_order(shape.cells(), shape.cells() - 1);
    const oracle::Distances distances(goal, shape.columns);
    const test::Scratch scratch;
    test::write_database(scratch / "a.mdb", {{Frame::of(shape, 0)}});
    const Solver solver(Tablebase({scratch.path()}));

    check_uniform(Sampler(solver, {shape, 9, wanted}),
                  boards_at(distances, wanted.value_or(Distances{0, 99})));
}

TEST_CASE("boards are drawn uniformly with no table, near the goal and far from it") {
    const auto [shape, metric, wanted] = GENERATE(table<Shape, Metric, Distances>({
        {{2, 4}, Metric::stm, {12, 12}},  // past where two paths can lead to one board
        {{2, 4}, Metric::stm, {0, 8}},
        {{2, 4}, Metric::mtm, {5, 6}},
        {{2, 3}, Metric::stm, {17, 19}},
        {{3, 2}, Metric::mtm, {11, 11}},
    }));
    const oracle::Distances distances(oracle::in_order(shape.cells(), shape.cells() - 1),
                                      shape.columns, metric == Metric::mtm);
    const Solver solver(Tablebase::from_bytes({}), {.metric = metric});
    check_uniform(Sampler(solver, {shape, 9, wanted}), boards_at(distances, wanted));
}

TEST_CASE("boards are drawn uniformly for a goal with free cells") {
    const Distances wanted = GENERATE(Distances{0, 0}, Distances{3, 4}, Distances{12, 12});
    std::vector<oracle::Cells> ends;
    for (oracle::Cells free{0, 4, 5}; ends.size() < 6; std::ranges::next_permutation(free)) {
        ends.push_back({1, 2, free[0], 3, free[1], free[2]});
    }
    const Solver solver(Tablebase::from_bytes({}), {.goal = read_goal("1 2 ?/3 ? ?")});
    check_uniform(Sampler(solver, {{2, 3}, 9, wanted}), boards_at({ends, 3, false}, wanted));
}

TEST_CASE("a seed's boards depend on neither the threads nor the patterns") {
    const Draw draw{{4, 4}, 5, GENERATE(Distances{28, 28}, Distances{41, 44})};
    Sampler one(Solver(Tablebase::from_bytes({})), draw);
    Sampler other(Solver(Tablebase::from_bytes(built_in_databases()), {.threads = 3}), draw);
    for (unsigned i = 0; i < 3; ++i) CHECK(one.next() == other.next());
}

TEST_CASE("a unique draw gives every board at a distance, and then says how many there are") {
    constexpr unsigned at_ten = 1948;  // Korf and Schultze, 2005
    Sampler sampler(Solver(Tablebase::from_bytes({})),
                    {{4, 4}, 1, Distances{10, 10}, false, {}, at_ten + 1});
    std::set<oracle::Cells> boards;
    for (unsigned i = 0; i < at_ten; ++i) boards.insert(sampler.next().cells);
    CHECK(boards.size() == at_ten);
    CHECK_THROWS_SAYING(sampler.next(), "only 1948 such boards");
}

}  // namespace slidetb::core
