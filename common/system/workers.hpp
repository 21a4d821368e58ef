#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <functional>

namespace slidetb::core {

/// The cores that this process may run on.
unsigned available_cores();

/// A number of seats that parallel loops share, nested ones too: when a batch is down to one hard
/// board, the seats that it frees go to that board's search. No thread outlives its loop.
class Workers {
public:
    using Task = std::function<void(std::size_t)>;

    static constexpr unsigned max_seats = 1024;

    /// The calling thread takes one of the seats. With 0, there is one for each core.
    explicit Workers(unsigned seats)
        : seats_(std::min(seats == 0 ? available_cores() : seats, max_seats)),
          free_seats_(static_cast<int>(seats_) - 1) {}

    unsigned seats() const { return seats_; }
    unsigned free_seats() const { return static_cast<unsigned>(std::max(free_seats_.load(), 0)); }

    /// Calls `task` with 0 to count − 1, starting them in order. After an exception it starts no
    /// more, and rethrows once the running ones have ended.
    void for_each(std::size_t count, const Task& task);

    /// Likewise calls `work`, and then `deliver` for each in turn, one at a time, as soon as all
    /// earlier ones are delivered.
    void in_order(std::size_t count, const Task& work, const Task& deliver);

private:
    bool take_seat();

    unsigned seats_;
    std::atomic<int> free_seats_;
};

}  // namespace slidetb::core
