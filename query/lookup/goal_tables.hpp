#pragma once

#include "common/puzzle/numberings.hpp"
#include "query/lookup/database_set.hpp"
#include "query/lookup/lookup.hpp"

namespace slidetb::core {

/// One goal and metric, and the way from their boards to the tables. Safe to share between threads.
class GoalTables {
public:
    /// The databases must outlive it.
    GoalTables(DatabaseSet& databases, const Colouring& goal, Metric metric)
        : databases_(databases), map_(goal, metric) {
        if (goal.is_ordinary() && goal.shape().cells() <= most_cells(TableKind::moves, metric)) {
            ranker_.emplace(map_);
        }
    }

    DatabaseSet& databases() const { return databases_; }
    const GoalMap& map() const { return map_; }
    const Colouring& goal() const { return map_.goal(); }
    const Frame& frame() const { return map_.frame(); }
    Metric metric() const { return frame().metric; }

    /// The board is the user's, of the goal's shape.
    bool solvable(const Board& board) const {
        return ranker_ ? ranker_->rank(board.tiles().data()).solvable
                       : core::solvable(board, goal());
    }

    /// Nothing if there is no move table. It opens databases, if it has to, to find out.
    std::optional<Lookup> find_lookup() const;
    /// Throws if there is no move table.
    Lookup lookup() const;
    /// One board's moves from that table, or nothing if it is unsolvable. Throws for a bad board.
    /// A view that is passed by value stalls on its copy.
    std::optional<std::string> solution_of(const BoardView& board) const;

    /// Says that there is no table of this kind.
    SLIDETB_RARE Error missing(TableKind kind) const;

private:
    DatabaseSet& databases_;
    GoalMap map_;
    std::optional<Ranker> ranker_;
    mutable std::atomic<const Walker*> walker_ = nullptr;
};

}  // namespace slidetb::core
