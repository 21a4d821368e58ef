#pragma once

#include <vector>

#include "common/index/line_index.hpp"
#include "common/puzzle/frame.hpp"

// Ways to share a frame's tiles among patterns. Compact groups catch the most conflicts.
namespace slidetb::core {

/// Each is the goal cells of the tiles that one table tracks.
using Groups = std::vector<CellSet>;

/// What a frame of more than twelve cells gets without a budget, the largest group first.
Groups default_partition(const Frame& frame);

/// Some partitions whose largest groups have so many tiles, the best first; there may be none. None
/// is another's mirror image, which a search tries anyway.
std::vector<Groups> partitions_into(const Frame& frame, unsigned tiles);

/// Some ways to give the tiles so many colours, for multi-tile patterns, the best first.
std::vector<FourColours> colourings_of(const Frame& frame, unsigned colours);

}  // namespace slidetb::core
