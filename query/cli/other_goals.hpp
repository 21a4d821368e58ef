#pragma once

#include "query/cli/invocation.hpp"

namespace slidetb::cli {

/// Says which goals an unsolvable board can reach: at a terminal for each board, and elsewhere
/// once, if every board is unsolvable.
class OtherGoals {
public:
    explicit OtherGoals(Invocation& invocation) : invocation_(invocation) {}

    bool is_watching() const { return is_watching_; }
    void see(const Problem& problem, bool unsolvable);
    /// For a record that was neither solved nor shown to be unsolvable.
    void see_unanswered();
    void finish();

private:
    Invocation& invocation_;
    bool is_watching_ = true;
    bool any_unsolvable_ = false;
    std::vector<NamedGoal> goals_{named_goals.begin(), named_goals.end()};  // that all reach
};

}  // namespace slidetb::cli
