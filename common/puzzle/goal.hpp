#pragma once

#include "common/puzzle/colouring.hpp"

namespace slidetb::core {

/// Throws if the goal is none, or is cells of another shape.
Colouring colouring_of(const Goal& goal, Shape shape);

void require_same_shape(Shape board, Shape goal);

}  // namespace slidetb::core
