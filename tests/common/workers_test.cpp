#include "common/workers/workers.hpp"

#include <stdexcept>
#include <vector>

#include "tests/support/catch.hpp"

namespace slidetb::core {

TEST_CASE("nested loops run every task once") {
    Workers workers(GENERATE(1U, 2U, 8U));
    std::vector<int> runs(900);
    workers.for_each(30, [&](std::size_t outer) {
        workers.for_each(30, [&](std::size_t inner) { ++runs[30 * outer + inner]; });
    });
    CHECK(runs == std::vector<int>(900, 1));
}

TEST_CASE("a task's exception reaches the caller, and the workers works on") {
    Workers workers(4);
    const auto fail_once = [](std::size_t i) {
        if (i == 50) throw std::runtime_error("task 50");
    };
    CHECK_THROWS_SAYING(workers.for_each(100, fail_once), "task 50");
    std::atomic<std::size_t> sum = 0;
    workers.for_each(100, [&](std::size_t i) { sum += i; });
    CHECK(sum == 4950);
}

}  // namespace slidetb::core
