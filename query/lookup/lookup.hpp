#pragma once

#include "query/lookup/ranker.hpp"
#include "query/lookup/walker.hpp"

namespace slidetb::core {

/// The idea of slidetb: rank a board, read its parent move, and walk.
class Lookup {
public:
    /// All three must outlive it.
    Lookup(const GoalMap& map, const Ranker& ranker, const Walker& walker)
        : map_(&map), ranker_(&ranker), walker_(&walker) {}

    const GoalMap& map() const { return *map_; }
    const Walker& walker() const { return *walker_; }

    /// `cells` has as many as the goal.
    Ranked rank(const Tile* cells) const { return ranker_->rank(cells); }

private:
    const GoalMap* map_;
    const Ranker* ranker_;
    const Walker* walker_;
};

}  // namespace slidetb::core
