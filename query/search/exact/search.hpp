#pragma once

#include "query/search/exact/guide.hpp"
#include "query/search/exact/ida_star.hpp"

namespace slidetb::core {

/// Is asked before each long iteration for a solution of exactly that bound, in about so many
/// nodes.
using Scout = std::function<Found(unsigned bound, std::uint64_t nodes)>;

/// Searches for solutions by the settings' method. Its boards are solvable and, like its
/// paths, in the goal's frame.
class Search {
public:
    /// Everything passed by reference must outlive it. Moves are tried in `order`, as the user sees
    /// them.
    Search(const GoalTables& goal, Guide guide, const Settings& settings, Workers& workers,
           Deadline& deadline, MoveOrder order);

    const Colouring& goal() const { return goal_; }
    DatabaseSet& databases() const { return databases_; }
    const Settings& settings() const { return settings_; }
    MoveOrder order() const { return order_; }
    /// What the lengths of a board's solutions differ by.
    unsigned stride() const { return stride_of(goal_, metric()); }
    Metric metric() const { return frame_.metric; }
    bool guided() const { return !std::holds_alternative<std::monostate>(guide_); }
    Workers& workers() const { return workers_; }
    /// The one that `solve` uses.
    Method method() const;

    /// For the one board that the next search is of.
    void set_scout(Scout scout) { scout_ = std::move(scout); }

    /// A shortest solution, if the settings are exact. If they have an order, the first in that.
    Found solve(const Board& board, Lengths lengths = {});
    /// A shortest one by IDA*, and under this deadline.
    Found ida_star(const Board& board, Lengths lengths, Deadline& deadline);
    Found ida_star(const Board& board, Lengths lengths, Deepening how, Deadline& deadline);
    /// Of all that decides the tree of a board's search.
    std::uint64_t digest(const Board& board) const;

    /// The length of that, given that there is a solution of `lengths.most` moves. Nothing if the
    /// deadline passes.
    std::optional<unsigned> distance(const Board& board, Lengths lengths);
    /// Visits each solution of the shortest length, with the clock stopped, until `visit` returns
    /// false. Returns false if the deadline passes.
    bool all(const Board& board, unsigned length, const std::function<bool(const Path&)>& visit);

private:
    template <class Use>
    auto with_ida_star(const Board& board, Deadline& deadline, Use use);
    Found long_search(const Board& board, Lengths lengths, Deadline& deadline);
    Found from_cheaper_end(const Board& board, Lengths lengths, Deepening how, Deadline& deadline);
    Found scouted(Lengths lengths, Deepening how) const;
    const Patterns* patterns_towards(const Board& board) const;
    Found making_tables(const DistanceTables& tables, const Board& board, Lengths lengths,
                        Deadline& deadline);
    Found remembering_boards(const Board& board, unsigned most);
    unsigned with_parity(const Board& board, unsigned bound) const;
    void require_solution(Board board, const Path& path) const;

    DatabaseSet& databases_;
    Colouring goal_;
    MoveOrder order_;
    const Frame& frame_;
    Guide guide_;
    const DuplicatePruners& pruners_;
    const Settings& settings_;
    Workers& workers_;
    Deadline& deadline_;
    Scout scout_;
};

}  // namespace slidetb::core
