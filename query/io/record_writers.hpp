#pragma once

#include "slidetb/writer.hpp"

namespace slidetb::core {

/// Unless the solution is `invalid`, the board must be one.
std::string solution_json(BoardView board, const Solution& solution, bool stats,
                          std::string_view id);
std::string solution_csv(BoardView board, const Solution& solution, bool stats,
                         std::optional<std::string_view> id);

}  // namespace slidetb::core
