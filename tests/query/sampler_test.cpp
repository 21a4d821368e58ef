#include "slidetb/sampler.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/databases.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/scratch.hpp"

namespace slidetb::core {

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

    oracle::ByCells<double> draws;
    for (const auto& [cells, distance] : distances.all()) {
        if (!wanted || (wanted->least <= distance && distance <= wanted->most)) draws[cells] = 0;
    }
    constexpr unsigned each = 50;
    Sampler sampler(solver, {shape, 9, wanted});
    for (std::size_t i = 0; i < each * draws.size(); ++i) {
        ++draws.at(sampler.next().cells);
    }

    // Pearson's statistic has a mean of about n, and a variance of about 2n.
    double statistic = 0;
    for (const auto& [cells, count] : draws) statistic += (count - each) * (count - each) / each;
    const auto boards = static_cast<double>(draws.size());
    CHECK(statistic < boards + 4 * std::sqrt(2 * boards));
}

}  // namespace slidetb::core
