#pragma once

#include "slidetb/writer.hpp"

namespace slidetb::core {

/// Unless the solution is `invalid`, the board must be one.
std::string solution_json(BoardView board, const Solution& solution);

}  // namespace slidetb::core
