#include "common/system/crew.hpp"

#include <sched.h>

#include <exception>
#include <thread>
#include <vector>

namespace slidetb::core {

unsigned available_cores() {
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) != 0) return 1;
    return static_cast<unsigned>(CPU_COUNT(&cores));
}

bool Crew::take_seat() {
    int free = free_seats_;
    return free > 0 && free_seats_.compare_exchange_strong(free, free - 1);
}

void Crew::for_each(std::size_t count, const std::function<void(std::size_t)>& task) {
    std::atomic<std::size_t> next = 0;
    std::atomic<bool> failed = false;
    std::exception_ptr failure;
    const auto run_next = [&] {
        const std::size_t i = next++;
        if (i >= count || failed) return false;
        try {
            task(i);
        } catch (...) {
            if (!failed.exchange(true)) failure = std::current_exception();
        }
        return true;
    };

    std::vector<std::jthread> helpers;
    do {
        while (next + helpers.size() + 1 < count && take_seat()) {
            try {
                helpers.emplace_back([&] {
                    while (run_next()) {
                    }
                    ++free_seats_;
                });
            } catch (const std::exception&) {
                break;  // The system has no thread to spare, so that seat stays empty.
            }
        }
    } while (run_next());

    ++free_seats_;  // While this thread waits, a helper's own loop can use its seat.
    helpers.clear();
    --free_seats_;
    if (failure) std::rethrow_exception(failure);
}

}  // namespace slidetb::core
