#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <slidetb/slidetb.hpp>
#include <thread>

#include "tests/support/catch.hpp"

namespace slidetb {

TEST_CASE("a child that is forked while threads use a handle can use it too", "[fork]") {
    const Tablebase tablebase({SLIDETB_GOLDEN});
    // A goal of the caller's, and a search, each take the handle's locks for every board.
    const Board goal{3, 3, {1, 2, 3, 4, 5, 6, 7, 0, 8}};
    const Board board{3, 3, {1, 2, 3, 4, 5, 6, 0, 7, 8}};
    const auto works = [&] {
        return Solver(tablebase, {.goal = goal, .order = all_moves}).solve(board).moves == "r" &&
               !tablebase.info().empty();
    };
    std::atomic<bool> done = false;
    std::array<std::thread, 3> threads;
    for (std::thread& thread : threads) {
        thread = std::thread([&] {
            while (!done) works();
        });
    }
    int status = 0;
    for (unsigned trial = 0; trial < 300 && status == 0; ++trial) {
        const pid_t child = fork();
        if (child == 0) {
            alarm(20);  // so that a deadlock is a failure, not a hang
            _exit(works() ? 0 : 1);
        }
        if (waitpid(child, &status, 0) != child) status = -1;
    }
    done = true;
    for (std::thread& thread : threads) thread.join();
    CHECK(status == 0);
}

}  // namespace slidetb
