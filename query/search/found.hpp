#pragma once

#include "common/puzzle/move.hpp"

namespace slidetb::core {

struct NodeCounts {
    std::uint64_t expanded = 0;
    std::uint64_t generated = 0;

    NodeCounts& operator+=(NodeCounts more) {
        expanded += more.expanded;
        generated += more.generated;
        return *this;
    }
    friend NodeCounts operator+(NodeCounts some, NodeCounts more) { return some += more; }
};

/// What a search returns.
struct Found {
    std::optional<Path> path;  // none if it stopped first
    unsigned lower_bound = 0;  // the Deadline may know a higher one
    NodeCounts nodes;
};

}  // namespace slidetb::core
