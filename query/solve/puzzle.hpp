#pragma once

#include "query/tables/database_set.hpp"
#include "slidetb/solver.hpp"

namespace slidetb::core {

/// One goal, and the tables that serve it. Safe to share between threads.
class Puzzle {
public:
    /// The databases must outlive it.
    Puzzle(DatabaseSet& databases, const Board& goal) : databases_(databases), map_(goal) {}

    const GoalMap& map() const { return map_; }
    const Board& goal() const { return map_.goal(); }
    const Frame& frame() const { return map_.frame(); }

    /// Opens databases, if it has to, to find out.
    const Tables& tables() const;

    /// Its move table, if `tables` has already found one.
    const MoveTable* known_move_table() const {
        const Tables* tables = tables_.load(std::memory_order_acquire);
        return tables != nullptr && tables->moves ? &*tables->moves : nullptr;
    }

    /// These throw if there is none.
    const MoveTable& move_table() const;
    void require_tables() const;

private:
    RemediableError no_table(std::string_view kind, unsigned max_cells) const;

    DatabaseSet& databases_;
    GoalMap map_;
    mutable std::atomic<const Tables*> tables_ = nullptr;
};

/// Solves a goal's boards from its move table, in two halves: memory works on the first while the
/// caller goes on to other boards.
class Walker {
public:
    Walker(const GoalMap& map, const MoveTable& table) : map_(map), table_(table) {}

    /// `tiles` must be a board of the goal's shape.
    MoveIndex::Lookup look_up(std::span<const Tile> tiles) const {
        const auto lookup =
            table_.index().find([&](Cell cell) { return map_.framed_tile(tiles, cell); });
        table_.prefetch(lookup.entry);
        return lookup;
    }

    /// The letters, until the next call.
    std::string_view walk(MoveIndex::Entry entry) {
        table_.solve(entry, moves_);
        map_.from_frame(moves_);
        return moves_.spell(letters_);
    }

    /// Changes only the status, the moves and their length, so a batch can use one Solution.
    void answer(MoveIndex::Lookup lookup, Solution& solution) {
        solution.status = lookup.solvable ? Status::solved : Status::unsolvable;
        solution.moves = lookup.solvable ? walk(lookup.entry) : "";
        solution.length = solution.lower_bound = static_cast<unsigned>(solution.moves.size());
    }

private:
    const GoalMap& map_;
    const MoveTable& table_;
    PackedMoves moves_;
    PackedMoves::Letters letters_;
};

}  // namespace slidetb::core
