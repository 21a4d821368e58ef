#pragma once

#include <vector>

#include "common/index/cell_set.hpp"
#include "common/puzzle/frame.hpp"

namespace slidetb::core {

/// The groups of tiles, as their goal cells, that a frame's tables track: all tiles together for a
/// move table, or one group for each pattern, the largest first. Throws if the frame is too large.
std::vector<CellSet> partition(const Frame& frame);

}  // namespace slidetb::core
