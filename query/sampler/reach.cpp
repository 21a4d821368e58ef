#include "query/sampler/reach.hpp"

#include "common/puzzle/frame.hpp"
#include "common/text/formatted.hpp"

namespace slidetb::core {
namespace {

constexpr std::array<Reach, 11> reaches_by_shape{{{{2, 2}, 6, 6},
                                                  {{3, 2}, 21, 21},
                                                  {{4, 2}, 36, 34},
                                                  {{5, 2}, 55, 48},
                                                  {{6, 2}, 80, 56},
                                                  {{7, 2}, 108, 50},
                                                  {{8, 2}, 140, 50},
                                                  {{3, 3}, 31, 29},
                                                  {{4, 3}, 53, 46},
                                                  {{5, 3}, 84, 56},
                                                  {{4, 4}, 80, 68}}};

/// The most steps from where the blank may end to a corner.
unsigned steps_to_corner(const Colouring& goal) {
    const Shape shape = goal.shape();
    unsigned most = 0;
    for (Cell cell = 0; cell < shape.cells(); ++cell) {
        if (!goal.blank_may_end_in(cell)) continue;
        const unsigned row = shape.row(cell);
        const unsigned column = shape.column(cell);
        most = std::max(most, std::min(row, shape.rows - 1 - row) +
                                  std::min(column, shape.columns - 1 - column));
    }
    return most;
}

}  // namespace

const Reach* reach_on(Shape shape) {
    for (const Reach& reach : reaches_by_shape) {
        if (reach.shape == shape) return &reach;
    }
    return nullptr;
}

void require_within_reach(const Colouring& goal, unsigned distance) {
    const Reach* reach = reach_on(Frame::of(goal.shape(), 0).shape);
    const unsigned most = reach != nullptr ? reach->radius + steps_to_corner(goal) : distance;
    if (distance <= most) return;
    throw Error(
        Code::invalid,
        formatted("no board is at that distance: on {}, none is more than {} moves from this goal",
                  goal.shape(), most));
}

}  // namespace slidetb::core
