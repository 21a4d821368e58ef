#pragma once

#include "common/puzzle/numberings.hpp"
#include "query/lookup/database_set.hpp"
#include "query/lookup/ranker.hpp"
#include "query/lookup/walker.hpp"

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

    /// Null if there is no move table. It opens databases, if it has to, to find out.
    const Walker* find_walker() const;
    /// Throws if there is no move table.
    const Walker& walker() const;
    /// Only if there is a move table.
    const Ranker& ranker() const { return *ranker_; }

    /// As `for_each_move` on the user's board, it calls `visit(run, end, next)`, which also gets
    /// the move table's entry after that move.
    template <class Visit>
    bool for_each_next(MoveIndex::Entry from, Visit visit) const {
        const MoveIndex& index = walker().table().index();
        const MoveOrder framed = map_.moves_to_frame(all_moves);
        MoveIndex::Entry next;
        const auto follow = [&](Run run, Cell end) {
            next = index.after(run.tiles == 1 ? from : next, framed[code(run.move)]);
            return visit(run, end, next);
        };
        return for_each_move(goal().shape(), map_.user_cell(from.blank), metric(), follow);
    }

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
