#include "common/system/workers.hpp"

#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace slidetb::core {

bool Workers::take_seat() {
    int free = free_seats_;
    return free > 0 && free_seats_.compare_exchange_strong(free, free - 1);
}

void Workers::for_each(std::size_t count, const Task& task) {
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

    std::vector<std::thread> helpers;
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
    for (std::thread& helper : helpers) helper.join();
    --free_seats_;
    if (failure) std::rethrow_exception(failure);
}

void Workers::in_order(std::size_t count, const Task& work, const Task& deliver) {
    std::mutex delivering;
    std::vector<bool> done(count);
    std::size_t delivered = 0;
    for_each(count, [&](std::size_t i) {
        work(i);
        const std::scoped_lock lock(delivering);
        done[i] = true;
        for (; delivered < count && done[delivered]; ++delivered) {
            done[delivered] = false;  // If this throws, nothing later is delivered.
            deliver(delivered);
        }
    });
}

}  // namespace slidetb::core
