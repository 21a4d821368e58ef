#include "common/index/cover.hpp"

#include <random>

#include "tests/support/catch.hpp"

namespace slidetb::core {

TEST_CASE("the covers are those that trying every choice of groups finds, in that order") {
    constexpr CellSet cells = 0b111'0111;
    std::mt19937 random(1);
    const auto any_cell = [&] { return only(static_cast<Cell>(random() % 7)); };
    std::size_t found = 0;
    for (unsigned round = 0; round < 100; ++round) {
        std::vector<CellSet> groups(11);
        for (CellSet& group : groups) {
            group = any_cell();
            group |= any_cell();
        }
        std::vector<Cover> expected;
        for (unsigned choice = 0; choice < 1U << groups.size(); ++choice) {
            Cover cover;
            CellSet covered = 0;
            unsigned count = 0;
            for (std::size_t i = 0; i < groups.size(); ++i) {
                if ((choice >> i & 1U) == 0) continue;
                cover.push_back(i);
                covered |= groups[i];
                count += size_of(groups[i]);
            }
            if (covered == cells && count == size_of(cells)) expected.push_back(cover);
        }
        CHECK(covers_of(cells, groups) == expected);
        found += expected.size();
    }
    CHECK(found > 20);
}

TEST_CASE("the search for covers ends, however many ways there are to try") {
    std::vector<CellSet> pairs;
    for (Cell one = 0; one < 24; ++one) {
        for (Cell other = 0; other < one; ++other) pairs.push_back(only(one) | only(other));
    }
    CHECK(covers_of(cells_before(24), pairs).size() == 8192);
    CHECK(covers_of(cells_before(23), pairs).empty());
}

}  // namespace slidetb::core
