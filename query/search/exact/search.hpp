#pragma once

#include "query/search/exact/guide.hpp"

namespace slidetb::core {

/// Is asked before each long iteration for a solution of exactly that bound, in about so many
/// nodes.
using Scout = std::function<Found(unsigned bound, std::uint64_t nodes)>;

/// Searches for solutions by the settings' method, and replays each one before it is given out. Its
/// boards are solvable and, like its paths, in the goal's frame.
class Search {
public:
    /// Everything passed by reference must outlive it. Moves are tried in `order`, as the user sees
    /// them.
    Search(const GoalTables& goal, GuidePointer guide, const Settings& settings, Workers& workers,
           MoveOrder order);

    const Colouring& goal() const { return goal_; }
    const Guide& guide() const { return *guide_; }
    DatabaseSet& databases() const { return databases_; }
    const DuplicatePruners& pruners() const { return pruners_; }
    const Settings& settings() const { return settings_; }
    Workers& workers() const { return workers_; }
    MoveOrder order() const { return order_; }
    Metric metric() const { return frame_.metric; }

    /// What the lengths of a board's solutions differ by.
    unsigned stride() const { return stride_of(goal_, metric()); }

    /// The first length from `bound` up that a solution of the board can have.
    unsigned with_parity(const Board& board, unsigned bound) const;

    /// The one that `solve` uses.
    Method method() const;

    /// For the one board that the next search is of.
    void set_scout(Scout scout) { scout_ = std::move(scout); }
    Found scout(unsigned bound, std::uint64_t nodes) const {
        return scout_ ? scout_(bound, nodes) : Found{Ending::paused};
    }

    /// A shortest solution, if the settings are exact. If they have an order, the first in that.
    Found solve(const Board& board, Lengths lengths, Deadline& deadline) const;

    /// The length of that, given that there is a solution of `lengths.most` moves. Nothing if the
    /// deadline passes.
    std::optional<unsigned> distance(const Board& board, Lengths lengths, Deadline& deadline) const;

    /// Visits each solution of the shortest length, with the clock stopped. Returns false if the
    /// deadline passes.
    bool solve_all(const Board& board, unsigned length, const VisitPath& visit,
                   Deadline& deadline) const;

    // The steps of those, by IDA* whatever the method. They throw if memory runs out.

    Found ida_star(const Board& board, Lengths lengths, Deadline& deadline) const;
    Found deepen(const Board& board, Lengths lengths, Deepening how, Deadline& deadline) const;
    bool list(const Board& board, unsigned length, const VisitPath& visit,
              Deadline& deadline) const;
    /// Throws unless each move is legal, and they end at the goal.
    void require_solution(Board board, const Path& path) const;

private:
    Found remembering_boards(const Board& board, unsigned most, Deadline& deadline) const;

    DatabaseSet& databases_;
    Colouring goal_;
    MoveOrder order_;
    const Frame& frame_;
    GuidePointer guide_;
    const DuplicatePruners& pruners_;
    const Settings& settings_;
    Workers& workers_;
    Scout scout_;
};

}  // namespace slidetb::core
