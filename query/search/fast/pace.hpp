#pragma once

#include <chrono>

#include "query/search/fast/beam.hpp"

namespace slidetb::core {

/// Sets a beam's width, level by level, so that it reaches the goal just as its time runs out. One
/// wide beam beats a series of doubling ones, which would waste most of the time.
class Pace {
public:
    using Clock = std::chrono::steady_clock;

    Pace(Seconds time, Metric metric)
        : time_(time.count()), slides_in_a_level_(has_runs(metric) ? 2.5 : 1) {}

    /// About what the narrowest beam takes, on a board that is at least so far from the goal.
    static Seconds least_time(unsigned moves) {
        return Seconds(2 * moves * narrowest * guessed_seconds);
    }

    std::size_t operator()(const BeamLevel& level) {
        const double now = Seconds(Clock::now() - start_).count();
        if (level.depth > 0) {
            recent_seconds_ = fading * recent_seconds_ + (now - last_);
            recent_nodes_ = fading * recent_nodes_ + static_cast<double>(level.nodes.size());
        }
        last_ = now;
        const double nodes_left = (time_ - now) * recent_nodes_ / recent_seconds_;
        return static_cast<std::size_t>(
            std::clamp(nodes_left / levels_left(level), narrowest, widest));
    }

private:
    static constexpr double guessed_seconds = 3e-7;  // for a node, until there is a measure
    static constexpr double fading = 0.9;
    /// Narrower ones get stuck.
    static constexpr double narrowest = 8;
    static constexpr double widest = 1 << 24;

    /// On the high side, which leaves the most width for the end, where most moves are wasted.
    double levels_left(const BeamLevel& level) const {
        return (1.5 * level.manhattan + 4 * level.unplaced + 10) / slides_in_a_level_;
    }

    double time_;
    double slides_in_a_level_;
    Clock::time_point start_ = Clock::now();
    double last_ = 0;
    double recent_nodes_ = 1000;
    double recent_seconds_ = recent_nodes_ * guessed_seconds;
};

}  // namespace slidetb::core
