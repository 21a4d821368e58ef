#pragma once

#include "common/puzzle/colouring.hpp"

namespace slidetb::core {

/// Throws if exhaustive searches have shown that no board is so far from the goal, in either
/// metric.
void require_within_reach(const Colouring& goal, unsigned distance);

}  // namespace slidetb::core
