#include "common/index/layout.hpp"

#include "tests/support/catch.hpp"

namespace slidetb::core {

TEST_CASE("placements are numbered in order, by any cell of their region") {
    const auto [shape, tiles] =
        GENERATE(std::pair(Shape{3, 3}, 4U), std::pair(Shape{4, 4}, 8U), std::pair(Shape{7, 2}, 7U),
                 std::pair(Shape{9, 2}, 9U), std::pair(Shape{5, 5}, 3U));
    const Layout layout(shape, tiles);
    const std::vector<Placement> placements = layout.placements();
    REQUIRE(placements.size() == layout.size());
    CHECK(std::ranges::is_sorted(placements, {}, [](Placement placement) {
        return std::pair(placement.tiles, first_cell(placement.region));
    }));
    for (std::size_t i = 0; i < placements.size(); ++i) {
        for (CellSet rest = placements[i].region; rest != 0; rest = without_first(rest)) {
            REQUIRE(layout.number(placements[i].tiles, first_cell(rest)) == i);
        }
    }
}

TEST_CASE("a region ends at the tiles and at the edges") {
    // . # .
    // # . .
    // . # .
    const Layout layout({3, 3}, 3);
    const CellSet tiles = only(1) | only(3) | only(7);
    CHECK(layout.placement(tiles, 0).region == only(0));
    CHECK(layout.placement(tiles, 2).region == (only(2) | only(4) | only(5) | only(8)));
    CHECK(layout.slides(layout.placement(tiles, 6)).size() == 2);
}

}  // namespace slidetb::core
