#pragma once

#include "query/solve/context.hpp"

// Many boards at once, shared among the threads and answered in their order.
namespace slidetb::core {

/// Up to this size, a board with a move table takes less time to answer than to hand to a thread.
inline constexpr unsigned instant_cells = 9;

void solve_each(Context& context, std::span<const Problem> problems,
                const Solver::Visit<Solution>& visit);
void hint_each(Context& context, std::span<const Problem> problems,
               const Solver::Visit<Hint>& visit);
void check_each(Context& context, std::span<const Problem> problems,
                const Solver::Visit<Grade>& visit);

}  // namespace slidetb::core
