#pragma once

#include "generator/plan/plan.hpp"

namespace slidetb::core {

/// Shares some bytes among frames. It climbs their ladders by the cheapest rung each time, so that
/// none is starved for another, and can go back down if the files turn out larger than foreseen.
class Budget {
public:
    Budget(std::span<const Frame> frames, std::uint64_t bytes);

    /// One for each frame: the strongest that may fit, or else the weakest.
    std::vector<Plan> plans() const;

    /// Takes back the last rung. Returns false if they are all on their first.
    bool step_down();

private:
    std::vector<std::vector<Plan>> ladders_;  // by frame
    std::vector<std::size_t> climbed_;        // the frame of each step up
};

}  // namespace slidetb::core
