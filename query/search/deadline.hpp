#pragma once

#include <atomic>

#include "common/error.hpp"
#include "slidetb/solver.hpp"

namespace slidetb::core {

/// Says when the work on one board has to stop, and keeps the caller told until then. Safe to share
/// between threads.
class Deadline {
public:
    /// How many nodes a search may go between asking.
    static constexpr unsigned nodes_per_check = 1024;

    /// Starts the clock. The settings and the flag, which ends a whole batch, must outlive it.
    Deadline(const Settings& settings, BoardView goal, const std::atomic<bool>& abandoned);

    /// Once true, always true.
    bool passed();

    /// Notes, for the caller, that no solution is shorter.
    void prove(unsigned bound);
    /// Notes the exact length, and ignores any later bound. Only while no threads share it.
    void settle(unsigned length) {
        lower_bound_ = length;
        settled_ = true;
    }
    unsigned lower_bound() const { return lower_bound_; }

    /// What would make this board quicker. Only before threads share it.
    void suggest(Remedy remedy) { progress_.remedy = remedy; }

    /// Passes now, for lack of memory. Only while no threads share it.
    void exhaust(std::uint64_t memory) {
        memory_ = memory;
        state_ = State::out_of_memory;
    }

    /// Why it has passed.
    RemediableError refusal() const;

    /// Stops the clock while `wait` runs. Only while no threads share it.
    template <class Wait>
    auto paused(Wait wait) {
        const Clock::time_point before = Clock::now();
        const auto result = wait();
        start_ += Clock::now() - before;
        return result;
    }

private:
    using Clock = std::chrono::steady_clock;
    enum class State { running, out_of_time, out_of_memory, cancelled };

    const Settings& settings_;
    const std::atomic<bool>& abandoned_;
    Seconds limit_;
    Progress progress_;
    Clock::time_point start_ = Clock::now();
    std::atomic<State> state_ = State::running;
    std::atomic<unsigned> lower_bound_ = 0;
    bool settled_ = false;
    std::uint64_t memory_ = 0;
};

}  // namespace slidetb::core
