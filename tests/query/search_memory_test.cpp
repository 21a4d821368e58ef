#include "query/search/exact/search_memory.hpp"

#include "slidetb/slidetb.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/oracle.hpp"

namespace slidetb::core {

TEST_CASE("the searches of all handles share one cap on memory") {
    const slidetb::Board board = read_board("0 15 9 13/11 12 10 14/3 7 6 2/4 8 5 1");
    const auto solve = [&](Method method, double seconds) {
        return Solver(Tablebase(), {.method = method, .time_limit = Seconds(seconds)}).solve(board);
    };
    {
        SearchMemory another_handles;
        REQUIRE(another_handles.cover(SearchMemory::cap - 1'000'000));
        const Solution refused =
            solve(GENERATE(Method::bfs, Method::bidirectional, Method::astar), 0);
        CHECK(refused.remedy == Remedy::use_idastar);
        CHECK(refused.expanded < 30'000);

        REQUIRE(another_handles.cover(SearchMemory::cap));
        CHECK(oracle::played(board.cells, 4, solve(Method::fast, 0.01).moves) ==
              oracle::in_order(16, 15));
    }
    CHECK(SearchMemory().cover(SearchMemory::cap));
}

}  // namespace slidetb::core
