#pragma once

#include "query/tables/database_set.hpp"
#include "query/tables/ranker.hpp"
#include "slidetb/solver.hpp"

namespace slidetb::core {

/// One goal and metric, and the tables that serve them. Safe to share between threads.
class Puzzle {
public:
    /// The databases must outlive it.
    Puzzle(DatabaseSet& databases, const Board& goal, Metric metric)
        : databases_(databases), map_(goal, metric) {
        if (goal.shape().cells() <= max_move_table_cells) ranker_.emplace(map_);
    }

    const GoalMap& map() const { return map_; }
    const Board& goal() const { return map_.goal(); }
    const Frame& frame() const { return map_.frame(); }
    Metric metric() const { return frame().metric; }

    /// The board is the user's, of the goal's shape.
    bool solvable(const Board& board) const {
        return ranker_ ? ranker_->find(board.tiles().data()).solvable
                       : frame().solvable(map_.to_frame(board.tiles()));
    }

    /// Opens databases, if it has to, to find out.
    const Tables& tables() const;

    /// Whether `tables` has already found a move table.
    bool known_to_walk() const {
        const Tables* tables = tables_.load(std::memory_order_acquire);
        return tables != nullptr && tables->moves;
    }

    /// These throw if there is none.
    const MoveTable& move_table() const;
    void require_tables() const;

private:
    friend class Walker;

    RemediableError no_table(TableKind kind) const;

    DatabaseSet& databases_;
    GoalMap map_;
    std::optional<Ranker> ranker_;
    mutable std::atomic<const Tables*> tables_ = nullptr;
};

/// Solves a goal's boards from its move table, in two halves: memory works on the first while the
/// caller goes on to other boards.
class Walker {
public:
    /// Throws if there is no move table.
    explicit Walker(const Puzzle& puzzle)
        : map_(puzzle.map()), table_(puzzle.move_table()), ranker_(*puzzle.ranker_) {}

    /// `cells` has as many as the goal.
    Ranker::Lookup look_up(std::span<const Tile> cells) const {
        const Ranker::Lookup lookup = ranker_.find(cells.data());
        if (lookup.is_board) table_.prefetch(lookup.entry);
        return lookup;
    }

    /// The letters, until the next call.
    std::string_view walk(MoveIndex::Entry entry) {
        table_.solve(entry, moves_);
        map_.from_frame(moves_);
        return moves_.spell(letters_);
    }

    /// Changes only the status, the moves, their length and its metric, so a batch can use one
    /// Solution.
    void answer(Ranker::Lookup lookup, Solution& solution) {
        solution.status = lookup.solvable ? Status::solved : Status::unsolvable;
        solution.moves.clear();
        if (lookup.solvable) solution.moves.append(walk(lookup.entry));
        solution.length = solution.lower_bound = length_of(map_.frame().metric, solution.moves);
        solution.metric = map_.frame().metric;
    }

private:
    const GoalMap& map_;
    const MoveTable& table_;
    const Ranker& ranker_;
    PackedMoves moves_;
    PackedMoves::Letters letters_;
};

}  // namespace slidetb::core
