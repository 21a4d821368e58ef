#pragma once

#include "query/search/exact/search.hpp"

namespace slidetb::core {

/// Looks for a solution by ever wider beams, for a share of a proof's effort. Once the proof's
/// bound reaches the length of one, the last iteration is spared. Widths go by nodes and not by
/// time, so the answer is the same on every machine. All four must outlive it.
Scout beam_scout(const Board& board, const Board& goal, Workers& workers, Deadline& deadline);

}  // namespace slidetb::core
