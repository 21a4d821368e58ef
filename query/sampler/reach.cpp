#include "query/sampler/reach.hpp"

#include "common/error.hpp"
#include "common/text/formatted.hpp"

namespace slidetb::core {
namespace {

struct Radius {
    Shape shape;  // wide
    unsigned moves;
};

/// From a goal with its blank in a corner, in single tiles (OEIS A151944).
constexpr std::array<Radius, 11> radii{{{{2, 2}, 6},
                                        {{2, 3}, 21},
                                        {{2, 4}, 36},
                                        {{2, 5}, 55},
                                        {{2, 6}, 80},
                                        {{2, 7}, 108},
                                        {{2, 8}, 140},
                                        {{3, 3}, 31},
                                        {{3, 4}, 53},
                                        {{3, 5}, 84},
                                        {{4, 4}, 80}}};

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

void require_within_reach(const Colouring& goal, unsigned distance) {
    const Shape shape = goal.shape();
    const Shape wide{std::min(shape.rows, shape.columns), std::max(shape.rows, shape.columns)};
    for (const Radius& radius : radii) {
        const unsigned most = radius.moves + steps_to_corner(goal);
        if (radius.shape == wide && distance > most) {
            throw Error(Code::invalid,
                        formatted("no board is at that distance: on {}, none is more than {} moves "
                                  "from this goal",
                                  shape, most));
        }
    }
}

}  // namespace slidetb::core
