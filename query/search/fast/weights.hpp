#pragma once

#include <array>

#include "common/puzzle/shape.hpp"

namespace slidetb::core {

/// What a beam's Score counts, in moves. scripts/fit-weights finds them.
struct Weights {
    /// By how early the tile is due: last, half-way and first. Those between are interpolated.
    using ByTurn = std::array<float, 3>;

    // For each tile.
    ByTurn distance{};  // Manhattan
    ByTurn squared{};   // that, squared, over the board's side
    ByTurn diagonal{};  // the lesser of its two distances, which leaves it a choice of moves
    ByTurn away{};      // for not being home
    ByTurn distant{};   // for not being beside it either
    float remote{};     // for being more than two cells away
    float aligned{};    // for being in its own row or column, but not home
    float sideways{};   // for each cell of its distance that is along its line
    float blocking{};   // for not being home, times how early its cell is due
    float outside{};    // for each line that it stands outside of its own
    float inside{};     // and inside
    float along{};      // how much earlier the start of a line is due than its end, in lines

    // For each two tiles in their own row or column, the wrong way round.
    float conflict{};

    // For the front: the tiles that are next in the Peeling.
    float placed{};       // for each tile before it
    float peeled{};       // for each whole line
    float first_home{};   // the first's distance from home
    float second_home{};  // the second's
    float first_blank{};  // the first's distance from the blank
    float second_blank{};
    float blank_out{};  // for each line that comes after the blank's cell
    float crowding{};   // the square root of the cost of a front that the whole beam has had once

    // For the next slides: the share that counts of what the best does for its tile, and of what
    // all do.
    float best_next{};
    float all_next{};
};

Weights weights_for(Shape shape);

}  // namespace slidetb::core
