#include "slidetb/slidetb.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/scratch.hpp"

namespace slidetb {

#ifndef _WIN32  // which refuses to cut off a file that is mapped
TEST_CASE("a file that changes while it is open gives the right answers or an error") {
    const std::string bytes = test::contents(SLIDETB_GOLDEN);
    const Tablebase intact({SLIDETB_GOLDEN});
    const test::Scratch scratch;
    test::save(scratch / "a.mdb", bytes);
    const Tablebase tablebase({scratch / "a.mdb"});

    std::mt19937 random(20);
    const auto scrambled = [&](unsigned side) {
        const oracle::Cells goal = oracle::in_order(side * side, side * side - 1);
        return Board{side, side, oracle::scrambled(goal, side, 60, random)};
    };
    if (GENERATE(false, true)) {
        for (const Board& near : {read_board("123456708"), read_board("123456789abcde0f")}) {
            CHECK(tablebase.distance(near) == 1U);
        }
    }

    std::fstream file(scratch / "a.mdb", std::ios::in | std::ios::out | std::ios::binary);
    SECTION("emptied") {
        std::filesystem::resize_file(scratch / "a.mdb", 0);
    }
    SECTION("cut off inside a page") {
        std::filesystem::resize_file(scratch / "a.mdb", 9000);
    }
    SECTION("overwritten") {
        file << std::string(bytes.size(), 'U') << std::flush;
    }

    unsigned refused = 0;
    for (unsigned trial = 0; trial < 40; ++trial) {
        const Board board = scrambled(3 + trial % 2);
        try {
            const std::optional<unsigned> distance = tablebase.distance(board);
            REQUIRE(distance == intact.distance(board));
        } catch (const Error& error) {
            REQUIRE(error.code() == Error::Code::damaged);
            ++refused;
        }
    }
    CHECK(refused > 0);
}
#endif

}  // namespace slidetb
