#pragma once

#include <limits>

#include "common/puzzle/move.hpp"

namespace slidetb::core {

struct NodeCounts {
    std::uint64_t expanded = 0;
    std::uint64_t generated = 0;
    unsigned deepest = 0;
    std::uint64_t frontier = 0;

    NodeCounts& operator+=(NodeCounts more) {
        expanded += more.expanded;
        generated += more.generated;
        deepest = std::max(deepest, more.deepest);
        frontier = std::max(frontier, more.frontier);
        return *this;
    }
    friend NodeCounts operator+(NodeCounts some, NodeCounts more) { return some += more; }
};

/// The lengths that a search need look at, both included. `least` must be a true lower bound, and a
/// whole number of strides from the shortest.
struct Lengths {
    unsigned least = 0;
    unsigned most = std::numeric_limits<unsigned>::max();
    std::uint64_t effort = 0;  // the nodes that it took to prove `least`, if that is known
};

/// Why a search has returned.
enum class Ending {
    solved,
    exhausted,  // none of the lengths has a solution
    paused,     // it has used the effort that it was given, and can go on from its lower bound
    stopped,    // its Deadline has passed, and can say why
};

struct Found {
    Ending ending = Ending::stopped;
    unsigned lower_bound = 0;  // the Deadline may know a higher one
    NodeCounts nodes{};
    Path path{};
    std::uint64_t effort = 0;  // as in Lengths, for the lower bound

    bool solved() const { return ending == Ending::solved; }
};

}  // namespace slidetb::core
