#include "query/cli/other_goals.hpp"

#include "common/terminal/process.hpp"
#include "common/text/formatted.hpp"
#include "common/text/joined.hpp"

namespace slidetb::cli {
namespace {

std::string options_for(const std::vector<NamedGoal>& goals) {
    return "--goal " + core::joined(goals, " or --goal ", name<NamedGoal>);
}

}  // namespace

void OtherGoals::see(const Problem& problem, bool unsolvable) {
    const auto no_help = [&](NamedGoal goal) {
        return !unsolvable || problem.goal != nullptr || !reaches(problem.board, goal);
    };
    if (!invocation_.console.is_terminal()) {
        std::erase_if(goals_, no_help);
        is_watching_ = !goals_.empty();
        any_unsolvable_ = true;
        return;
    }
    if (!unsolvable) return;
    // When the answers go elsewhere, there may be millions, and one explanation will do.
    is_watching_ = output_is_terminal();
    std::vector<NamedGoal> others = goals_;
    std::erase_if(others, no_help);
    invocation_.say(
        formatted("no moves lead from {} to the goal {}: two tiles would have to be swapped{}",
                  to_text(problem.board),
                  to_text(board_of(invocation_.goal_of(problem), problem.board.shape)),
                  others.empty() ? "" : "; it can reach " + options_for(others)));
}

void OtherGoals::see_unanswered() {
    if (!invocation_.console.is_terminal()) goals_.clear();
}

void OtherGoals::finish() {
    if (!any_unsolvable_ || goals_.empty()) return;
    invocation_.say("every board is unsolvable for this goal, but can reach " +
                    options_for(goals_));
}

}  // namespace slidetb::cli
