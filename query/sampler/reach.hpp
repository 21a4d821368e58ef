#pragma once

#include "common/puzzle/colouring.hpp"

namespace slidetb::core {

/// How far from an ordinary goal the boards of a shape are, in single tiles.
struct Reach {
    Shape shape;      // upright
    unsigned radius;  // the farthest, if the blank ends in a corner (OEIS A151944)
    /// Past this, a board takes many seconds to draw: too few are so far, or each search is too
    /// long.
    unsigned drawn;
};

/// Null if that is not known. The shape is upright.
const Reach* reach_on(Shape shape);

/// Throws if exhaustive searches have shown that no board is so far from the goal, in either
/// metric.
void require_within_reach(const Colouring& goal, unsigned distance);

}  // namespace slidetb::core
