#include "common/workers/workers.hpp"

#include <algorithm>
#include <future>
#include <mutex>
#include <vector>

namespace slidetb::core {

unsigned Workers::threads() const {
    if (wanted_ == 1) return 1;
    if (threads_ == 0) {
        threads_ =
            std::min({wanted_ == 0 ? available_cores() : wanted_, threads_that_fit(), max_threads});
    }
    return threads_;
}

unsigned Workers::idle_threads() const {
    return static_cast<unsigned>(std::max(static_cast<int>(threads()) - busy_, 0));
}

bool Workers::start_helper(std::vector<std::future<void>>& helpers,
                           const std::function<void()>& work) try {
    int busy = busy_;
    if (busy >= static_cast<int>(threads()) || !busy_.compare_exchange_strong(busy, busy + 1)) {
        return false;
    }
    helpers.reserve(helpers.size() + 1);
    helpers.push_back(std::async(std::launch::async, [this, work] {
        work();
        --busy_;
    }));
    return true;
} catch (const std::exception&) {
    return false;  // The system has no thread to spare, so this one counts as busy for good.
}

void Workers::for_each(std::size_t count, const Task& task) {
    std::atomic<std::size_t> next = 0;
    std::atomic<bool> failed = false;
    std::exception_ptr failure;
    const auto attempt = [&](const auto& work) {
        try {
            work();
        } catch (...) {
            if (!failed.exchange(true)) failure = std::current_exception();
        }
    };
    const auto run_next = [&] {
        const std::size_t i = next++;
        if (i >= count || failed) return false;
        attempt([&] { task(i); });
        return true;
    };

    const auto help = [&] {
        while (run_next()) {
        }
    };

    std::vector<std::future<void>> helpers;
    do {
        while (next + helpers.size() + 1 < count && start_helper(helpers, help)) {
        }
    } while (run_next());

    --busy_;  // While this thread waits, a helper's own loop can start another.
    for (const std::future<void>& helper : helpers) {
        while (helper.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
            if (while_waiting_) attempt(while_waiting_);
        }
    }
    ++busy_;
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
