#pragma once

#include "generator/plan/goal_plans.hpp"

namespace slidetb::core {

/// Shares some bytes among frames. Move tables come first, the smallest first, while the others
/// keep room for their least tables. Then a stronger plan goes to whichever has the smallest next
/// one, so that none is starved for another. It can go back down if the files turn out larger than
/// foreseen.
class Budget {
public:
    Budget(std::span<const GoalMap> goals, std::uint64_t bytes);

    /// One for each frame: the strongest that may fit, or else the weakest.
    std::vector<Plan> plans() const;

    /// Takes back the last upgrade. Returns false if they are all on their first.
    bool step_down();

private:
    struct Upgrade {
        std::size_t frame;
        std::size_t plan;
    };

    std::vector<std::vector<Plan>> plans_;  // by frame
    std::vector<Upgrade> upgrades_;
};

}  // namespace slidetb::core
