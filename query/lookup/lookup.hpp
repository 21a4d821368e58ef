#pragma once

#include "query/lookup/ranker.hpp"
#include "query/lookup/walker.hpp"

namespace slidetb::core {

/// The idea of slidetb: rank a board, read its parent move, and walk. It comes in two halves, so
/// that memory can work on one board while a batch goes on to the next.
class Lookup {
public:
    /// All three must outlive it.
    Lookup(const GoalMap& map, const Ranker& ranker, const Walker& walker)
        : map_(&map), ranker_(&ranker), walker_(&walker) {}

    const GoalMap& map() const { return *map_; }
    const Walker& walker() const { return *walker_; }

    /// `cells` has as many as the goal.
    Ranked rank(const Tile* cells) const {
        const Ranked ranked = ranker_->rank(cells);
        if (ranked.is_board) walker_->prefetch(ranked.entry);
        return ranked;
    }

    /// A shortest solution of a solvable board, spelt in `room`.
    std::string_view walk(MoveIndex::Entry entry, PackedMoves::Letters& room) const {
        PackedMoves moves;
        walker_->walk(entry, moves);
        map_->from_frame(moves);
        return moves.spell(room);
    }

private:
    const GoalMap* map_;
    const Ranker* ranker_;
    const Walker* walker_;
};

}  // namespace slidetb::core
