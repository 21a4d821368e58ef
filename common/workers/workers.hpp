#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <future>
#include <vector>

#include "common/system/machine.hpp"

namespace slidetb::core {

/// A number of threads that parallel loops share, nested ones too: when a batch is down to one hard
/// board, the threads that it leaves idle go to that board's search. None outlives its loop.
class Workers {
public:
    using Task = std::function<void(std::size_t)>;

    /// The calling thread is one of them. With 0, there is one for each core. A thread that has
    /// only to wait for others calls `while_waiting` many times a second.
    explicit Workers(unsigned threads, std::function<void()> while_waiting = {})
        : wanted_(threads), while_waiting_(std::move(while_waiting)) {}

    unsigned threads() const;
    unsigned idle_threads() const;

    /// Calls `task` with 0 to count − 1, starting them in order. After an exception it starts no
    /// more, and rethrows once the running ones have ended.
    void for_each(std::size_t count, const Task& task);

    /// Calls `work` as `for_each` does, and then `deliver` for each in turn, as soon as all
    /// earlier ones are delivered.
    void in_order(std::size_t count, const Task& work, const Task& deliver);

private:
    bool start_helper(std::vector<std::future<void>>& helpers, const std::function<void()>& work);

    unsigned wanted_;
    mutable std::atomic<unsigned> threads_ = 0;  // asking the system takes longer than a look-up
    std::atomic<int> busy_ = 1;
    std::function<void()> while_waiting_;
};

}  // namespace slidetb::core
