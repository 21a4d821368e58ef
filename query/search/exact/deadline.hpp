#pragma once

#include <atomic>

#include "common/error.hpp"
#include "slidetb/settings.hpp"

namespace slidetb::core {

/// Whether a method keeps every board that it meets, which takes memory.
constexpr bool remembers_boards(Method method) {
    return method == Method::bfs || method == Method::bidirectional || method == Method::astar ||
           method == Method::dfs || method == Method::greedy;
}

/// Says when the work on one board has to stop, and keeps the caller told until then. Safe to share
/// between threads.
class Deadline {
public:
    using Clock = std::chrono::steady_clock;

    /// How many nodes a search may go between asking.
    static constexpr unsigned nodes_per_check = 1024;

    /// Starts the clock. The settings, the goal and any flag, which ends a whole batch, must
    /// outlive it.
    Deadline(const Settings& settings, const Goal& goal, Shape shape,
             const std::atomic<bool>* abandoned);

    /// A part of another's time, from now. It passes with the other too, which must outlive it.
    Deadline(Deadline& whole, Seconds part);

    /// Once true, always true.
    bool passed();

    Seconds spent() const { return Clock::now() - start_; }
    /// Infinite if there is no limit.
    Seconds left() const;

    /// Notes, for the caller, the length of the best solution so far. Only while no threads share
    /// it.
    void found(unsigned length);

    /// Notes, for the caller, that no solution is shorter.
    void prove(unsigned bound);
    /// The same for the bound that takes no search. Only before threads share it.
    void begin_proof(unsigned bound) { prove(first_bound_ = bound); }
    /// Notes the last bound that is about the caller's board. Only while no threads share it.
    void settle(unsigned bound) {
        lower_bound_ = bound;
        settled_ = true;
    }
    unsigned lower_bound() const { return lower_bound_; }

    /// What would make this board quicker. Only before threads share it.
    void suggest(Remedy remedy) { progress_.remedy = remedy; }

    /// Passes now, for lack of memory.
    void exhaust() { state_ = State::out_of_memory; }

    /// Why it has passed.
    Error refusal();

    /// Stops the clock while `wait` runs. Only while no threads share it.
    template <class Wait>
    auto paused(Wait wait) {
        const Clock::time_point before = Clock::now();
        const auto result = wait();
        start_ += Clock::now() - before;
        return result;
    }

private:
    enum class State { running, out_of_time, out_of_memory, cancelled };

    bool looks_out_of_reach(Seconds spent) const;

    const Settings& settings_;
    const std::atomic<bool>* abandoned_;
    Deadline* whole_ = nullptr;
    Seconds limit_;
    Progress progress_;
    Clock::time_point start_ = Clock::now();
    std::atomic<State> state_ = State::running;
    std::atomic<unsigned> lower_bound_ = 0;
    unsigned first_bound_ = 0;
    bool settled_ = false;
};

}  // namespace slidetb::core
