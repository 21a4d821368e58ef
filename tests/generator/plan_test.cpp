#include "common/format/partitions.hpp"
#include "generator/plan/budget.hpp"
#include "generator/plan/spare_groups.hpp"
#include "tests/support/catch.hpp"

namespace slidetb::core {

namespace {

void check_usable(const Plan& plan) {
    if (plan.is_move_table()) return;
    std::vector<TableHeader> tables;
    for (const Tracked& table : plan.tables) {
        const CellSet group = std::get<CellSet>(table);
        REQUIRE((2 <= size_of(group) && size_of(group) + 3 <= plan.frame.shape.cells()));
        tables.push_back({plan.frame, group, {}, {}, {}});
    }
    REQUIRE(!partitions_of(patterns_of(tables, plan.frame), plan.frame).covers.empty());
}

std::vector<unsigned> sizes_within(Shape shape, std::uint64_t bytes) {
    const Plan plan =
        Budget(std::array{GoalMap(Frame::of(shape, 0).goal())}, bytes).plans().front();
    std::vector<unsigned> sizes(plan.tables.size());
    std::ranges::transform(plan.tables, sizes.begin(),
                           [&](Tracked table) { return size_of(tiles_of(table, plan.frame)); });
    return sizes;
}

}  // namespace

TEST_CASE("every frame's plans share out its tiles, and grow") {
    for (unsigned columns = 2; columns <= 5; ++columns) {
        for (unsigned rows = columns; rows * columns <= max_table_cells; ++rows) {
            for (const Frame& frame : frames_of({rows, columns})) {
                CAPTURE(rows, columns, frame.blank);
                check_usable(default_plan(frame));
                const std::vector<Plan> plans = plans_by_size(frame, 100'000);
                CHECK(std::ranges::is_sorted(plans, {}, &Plan::least_bytes));
                for (const Plan& plan : plans) check_usable(plan);
                for (unsigned tiles = 3;
                     tiles <= most_pattern_tiles(frame.shape) && rows * columns >= 9; ++tiles) {
                    for (const Groups& groups : partitions_into(frame, tiles)) {
                        check_usable({frame, {groups.begin(), groups.end()}});
                    }
                }
            }
        }
    }
    CHECK_THROWS_SAYING(default_plan(Frame::of({2, 13}, 0)), "up to 25 cells");
    CHECK_THROWS_SAYING(plans_by_size(Frame::of({2, 13}, 0), 1), "up to 25 cells");
}

TEST_CASE("a budget buys one partition, then several, then a move table") {
    CHECK(sizes_within({4, 4}, 400'000) == std::vector{5U, 5U, 5U});
    CHECK(sizes_within({4, 4}, 700'000) == std::vector(6, 5U));
    CHECK(sizes_within({4, 4}, 250'000'000) == std::vector{8U, 7U});
    CHECK(sizes_within({5, 5}, 320'000'000) == std::vector(14, 6U));
    CHECK(sizes_within({5, 5}, 2'000'000'000) == std::vector(88, 6U));
    CHECK(sizes_within({3, 4}, 21'000'000) == std::vector{11U});
    CHECK(sizes_within({2, 7}, 4'000'000'000) == std::vector{13U});
}

TEST_CASE("spare groups are connected, and none is a turned copy of another") {
    // A pair on 3x3 lies along an edge or touches the centre, and a partition has both kinds.
    const Frame frame{{3, 3}, 0};
    const Groups spare = spare_groups(frame, {only(1) | only(2)});
    REQUIRE(spare.size() == 1);
    const Groups central{only(1) | only(4), only(3) | only(4), only(4) | only(5),
                         only(4) | only(7)};
    CHECK(std::ranges::count(central, spare.front()) == 1);
    CHECK(spare_groups(frame, {only(1) | only(2), only(4) | only(7)}).empty());
}

TEST_CASE("frames share a budget") {
    std::vector<GoalMap> frames;
    for (const Frame& frame : frames_of({4, 4})) frames.emplace_back(frame.goal());
    std::uint64_t total = 0;
    for (const Plan& plan : Budget(frames, 4'000'000).plans()) {
        CHECK(size_of(std::get<CellSet>(plan.tables.front())) >= 5);
        total += plan.least_bytes();
    }
    CHECK(total <= 4'000'000);
}

}  // namespace slidetb::core
