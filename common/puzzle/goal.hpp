#pragma once

#include "common/puzzle/board.hpp"

namespace slidetb::core {

/// Throws if the goal is no board, or a board of another shape.
Board goal_board(const Goal& goal, Shape shape);

void require_same_shape(Shape board, Shape goal);

}  // namespace slidetb::core
