#include "common/index/rank.hpp"

#include <numeric>

#include "common/index/rotation.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/oracle.hpp"

namespace slidetb::core {

TEST_CASE("ranks count orders as the standard library lists them") {
    for (unsigned size = 1; size <= 7; ++size) {
        std::vector<Tile> order(size);
        std::vector<Tile> back(size);
        std::iota(order.begin(), order.end(), 0);
        Rank rank = 0;
        do {
            unrank(rank, back);
            REQUIRE(back == order);
            REQUIRE(rank_of(order) == rank++);
        } while (std::next_permutation(order.begin(), order.end()));
        CHECK(rank == factorial(size));
    }
}

TEST_CASE("long orders come back from their rank, and from half of it and their parity") {
    std::mt19937 random(1);
    for (unsigned trial = 0; trial < 2000; ++trial) {
        const std::vector<Tile> order = oracle::shuffled(2 + trial % (max_ranked - 1), random);
        const Rank rank = rank_of(order);
        std::vector<Tile> back(order.size());
        unrank(rank, back);
        REQUIRE(back == order);

        bool odd = false;
        for (std::size_t i = 0; i < back.size(); ++i) {
            for (; back[i] != i; odd = !odd) std::swap(back[i], back[back[i]]);
        }
        REQUIRE(is_odd(rank) == odd);
        REQUIRE(unhalve(rank / 2, odd) == rank);
    }
}

TEST_CASE("a board's rank counts the blank as the highest number") {
    CHECK(board_rank({{3, 3}, oracle::in_order(9, 8)}) == 0);
    CHECK(to_text(board_with_rank(362'879, {3, 3})) == "0 8 7/6 5 4/3 2 1");
    CHECK(board_rank(board_with_rank(factorial(20) - 1, {4, 5})) == factorial(20) - 1);
    CHECK_THROWS_SAYING(board_with_rank(362'880, {3, 3}), "0 to 362879");
    CHECK_THROWS_SAYING(board_with_rank(0, {3, 7}), "up to 20 cells");
}

TEST_CASE("a rotation changes a rank as moving the tile changes the order") {
    std::mt19937 random(2);
    for (unsigned tiles = 2; tiles <= Rotation::max_tiles; ++tiles) {
        for (unsigned from = 0; from < tiles; ++from) {
            for (unsigned to = from - std::min(from, 3U); to < std::min(tiles, from + 4); ++to) {
                const Rotation rotate(tiles, from, to);
                for (unsigned trial = 0; trial < 50; ++trial) {
                    std::vector<Tile> order = oracle::shuffled(tiles, random);
                    // Rounding would show at the ends of a window's ranks, and most at high ranks.
                    const auto rest = order.begin() + std::max(from, to) + 1;
                    if (trial % 2 == 0) {
                        std::iter_swap(order.begin(), std::ranges::max_element(order));
                    }
                    if (trial % 3 == 0) std::sort(rest, order.end());
                    if (trial % 3 == 1) std::sort(rest, order.end(), std::greater());
                    const Rank before = rank_of(order);
                    const Tile tile = order[from];
                    order.erase(order.begin() + from);
                    order.insert(order.begin() + to, tile);
                    REQUIRE(rotate(before) == rank_of(order));
                }
            }
        }
    }
}

}  // namespace slidetb::core
