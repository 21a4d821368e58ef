// The look-up library's draws. The full library has more, in query/sampler.

#include "query/draw/move_levels.hpp"
#include "query/lookup/tablebase_state.hpp"

namespace slidetb {

Board Tablebase::random(unsigned rows, unsigned columns, std::uint64_t seed,
                        std::optional<Distances> distances, const Settings& settings) const {
    const auto goal = state_->own(settings.goal, {rows, columns}, settings.metric);
    core::MoveLevels levels(*goal);
    core::SeededRandom random(seed);
    if (!distances) return copy_of(any_board(goal->goal(), random));
    core::require_in_order(*distances);
    // Only a draw of unique boards can run out.
    return copy_of(levels.source(distances, false, random)->next().value_or(core::Board()));
}

}  // namespace slidetb
