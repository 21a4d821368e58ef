#pragma once

#include "common/tables/line_table.hpp"
#include "common/workers/workers.hpp"
#include "generator/progress.hpp"

namespace slidetb::core {

/// Throws unless the lines through the goal hold 0, and every other line one more than the lowest
/// that crosses it. Only the true distances do that, so it takes no search.
void prove(const LineTable& table, Workers& workers, const StepReport& progress);

}  // namespace slidetb::core
