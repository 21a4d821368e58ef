#pragma once

#include <atomic>
#include <cstddef>
#include <functional>

namespace slidetb::core {

/// The cores that this process may run on.
unsigned available_cores();

/// A number of seats that parallel loops share, nested ones too: when a batch is down to one hard
/// board, the seats that it frees go to that board's search. No thread outlives its loop.
class Crew {
public:
    /// The calling thread takes one of the seats.
    explicit Crew(unsigned seats) : seats_(seats), free_seats_(static_cast<int>(seats) - 1) {}

    unsigned seats() const { return seats_; }
    bool has_free_seat() const { return free_seats_ > 0; }

    /// Calls `task` with 0 to count − 1, starting them in order. After an exception it starts no
    /// more, and rethrows once the running ones have ended.
    void for_each(std::size_t count, const std::function<void(std::size_t)>& task);

private:
    bool take_seat();

    unsigned seats_;
    std::atomic<int> free_seats_;
};

}  // namespace slidetb::core
