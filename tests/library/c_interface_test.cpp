#include <slidetb/slidetb.h>

#include <array>
#include <memory>

#include "tests/support/catch.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/scratch.hpp"

namespace slidetb {

namespace {

slidetb_status opening(const std::string& path, slidetb_error* error) {
    const char* name = path.c_str();
    slidetb_tablebase* tablebase = nullptr;
    const slidetb_status status = slidetb_open(&name, 1, &tablebase, error);
    CHECK((tablebase != nullptr) == (status == SLIDETB_OK));
    slidetb_close(tablebase);
    return status;
}

}  // namespace

TEST_CASE("the C interface answers into the caller's buffers") {
    const char* path = SLIDETB_GOLDEN;
    slidetb_tablebase* tablebase = nullptr;
    REQUIRE(slidetb_open(&path, 1, &tablebase, nullptr) == SLIDETB_OK);
    const std::unique_ptr<slidetb_tablebase, decltype(&slidetb_close)> owner(tablebase,
                                                                             slidetb_close);
    slidetb_puzzle puzzle{3, 3, nullptr};
    oracle::Cells cells{1, 2, 3, 4, 5, 6, 0, 7, 8};
    slidetb_limits limits{0, nullptr, nullptr};
    slidetb_error error{};
    std::array<char, 3> moves{};
    const auto solve = [&] {
        return slidetb_solve(tablebase, &puzzle, cells.data(), &limits, moves.data(), moves.size(),
                             &error);
    };

    SECTION("a solution that just fits") {
        CHECK(solve() == SLIDETB_OK);
        CHECK(moves == std::array{'r', 'r', '\0'});
        char move = 0;
        CHECK(slidetb_next_move(tablebase, &puzzle, cells.data(), nullptr, &move, nullptr) ==
              SLIDETB_OK);
        CHECK(move == 'r');
    }
    SECTION("one that does not") {
        const slidetb_distances three{3, 3};
        unsigned distance = 0;
        CHECK(slidetb_random(tablebase, &puzzle, 1, &three, cells.data(), nullptr) == SLIDETB_OK);
        CHECK(slidetb_distance(tablebase, &puzzle, cells.data(), nullptr, &distance, nullptr) ==
              SLIDETB_OK);
        CHECK(distance == 3);
        CHECK(solve() == SLIDETB_NO_ROOM);
    }
    SECTION("unsolvable, but for a goal of the caller's") {
        std::swap(cells[0], cells[1]);
        CHECK(solve() == SLIDETB_UNSOLVABLE);
        CHECK(slidetb_solvable(&puzzle, cells.data(), nullptr) == SLIDETB_UNSOLVABLE);
        puzzle.goal = cells.data();
        CHECK(solve() == SLIDETB_OK);
    }
    SECTION("invalid") {
        cells[0] = 2;
        CHECK(solve() == SLIDETB_INVALID);
        CHECK_THAT(error.message, SLIDETB_CONTAINS("tile 2 is repeated"));
        puzzle.rows = 1'000'000;
        CHECK(solve() == SLIDETB_INVALID);
        CHECK(slidetb_solvable(nullptr, nullptr, nullptr) == SLIDETB_INVALID);
    }
    SECTION("cancelled") {
        puzzle = {4, 4, nullptr};
        cells = {0, 15, 9, 13, 11, 12, 10, 14, 3, 7, 6, 2, 4, 8, 5, 1};
        int calls = 0;
        limits = {0, [](void* count) { return ++*static_cast<int*>(count) / 5; }, &calls};
        CHECK(solve() == SLIDETB_GAVE_UP);
        CHECK(calls == 5);
    }
}

TEST_CASE("the C interface tells bad files apart") {
    const test::Scratch scratch;
    const std::string path = scratch / "a.mdb";
    slidetb_error error{};
    CHECK(opening(path, &error) == SLIDETB_MISSING);
    test::save(path, "some text");
    CHECK(opening(path, nullptr) == SLIDETB_UNSUPPORTED);
    test::save(path, "");
    CHECK(opening(path, &error) == SLIDETB_DAMAGED);
    CHECK_THAT(error.message, SLIDETB_CONTAINS(path));
    CHECK(opening(std::string(2000, 'a'), &error) == SLIDETB_MISSING);
    CHECK(std::string(error.message).size() == sizeof error.message - 1);
}

}  // namespace slidetb
