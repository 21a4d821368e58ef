#include "generator/sweep/sweep.hpp"

#include <numeric>

#include "common/format/catalog.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/databases.hpp"

namespace slidetb::core {

namespace {

std::vector<std::uint64_t> counts_of(Shape shape) {
    const Frame frame = Frame::of(shape, 0);
    Workers workers(2);
    return sweep(Rows(frame, all_tiles(frame)), 0, workers, test::silent).counts;
}

}  // namespace

TEST_CASE("3x3 has the published count at every depth") {
    // OEIS A089473.
    CHECK(counts_of({3, 3}) ==
          std::vector<std::uint64_t>{1,     2,     4,     8,     16,    20,    39,    62,
                                     116,   152,   286,   396,   748,   1024,  1893,  2512,
                                     4485,  5638,  9529,  10878, 16993, 17110, 23952, 20224,
                                     24047, 15578, 14560, 6274,  3910,  760,   221,   2});
}

TEST_CASE("twelve cells have the published number of hardest boards") {
    const auto [shape, depth, hardest] =
        GENERATE(std::tuple(Shape{3, 4}, 53U, 18U), std::tuple(Shape{2, 6}, 80U, 2U));
    const std::vector<std::uint64_t> counts = counts_of(shape);
    CHECK(counts.size() == depth + 1);
    CHECK(counts.back() == hardest);
    CHECK(std::accumulate(counts.begin(), counts.end(), std::uint64_t{0}) == 239'500'800);
}

}  // namespace slidetb::core
