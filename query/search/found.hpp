#pragma once

#include "common/error.hpp"
#include "common/puzzle/moves.hpp"

namespace slidetb::core {

/// What a search returns.
struct Found {
    Moves moves;
    std::uint64_t expanded = 0;  // nodes generated
};

inline void require_within_reach(unsigned bound) {
    if (bound <= Moves::capacity) return;
    throw Error(Fault::gave_up, "the board takes at least ", bound, " moves, and searches stop at ",
                Moves::capacity);
}

}  // namespace slidetb::core
