#pragma once

#include "common/distances/distance_table.hpp"
#include "common/workers/workers.hpp"
#include "generator/progress.hpp"

namespace slidetb::core {

/// Throws unless every entry is right. It finds the length of each board's walk down the table, so
/// no board is farther than that. If no move changes that length by more than one, none is nearer.
void prove(const DistanceTable& table, Metric metric, Workers& workers, const StepReport& progress);

}  // namespace slidetb::core
