#pragma once

#include "query/solve/context.hpp"

// Every solvable board of a shape, in the move table's order.
namespace slidetb::core {

void export_boards(const Puzzle& puzzle,
                   const std::function<bool(BoardView, const Solution&)>& visit);
void export_csv(const Puzzle& puzzle, Workers& workers,
                const std::function<void(std::string_view)>& write);

}  // namespace slidetb::core
