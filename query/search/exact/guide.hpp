#pragma once

#include <memory>

#include "query/lookup/goal_tables.hpp"
#include "query/search/exact/ida_star.hpp"

namespace slidetb::core {

class Search;

/// What guides IDA* to one goal: some kind of tables, or the tiles' own distances. Its boards are
/// solvable, and in the goal's frame. Safe to share between threads.
class Guide {
public:
    Guide() = default;
    Guide(const Guide&) = delete;
    Guide& operator=(const Guide&) = delete;
    virtual ~Guide() = default;

    virtual Found shortest(const Search& search, const Board& board, Lengths lengths, Deepening how,
                           Deadline& deadline) const = 0;

    /// Visits every solution of the shortest length. Returns false if the deadline came first.
    virtual bool list(const Search& search, const Board& board, unsigned length,
                      const VisitPath& visit, Deadline& deadline) const = 0;

    virtual bool has_tables() const { return true; }

    /// How to get a stronger guide, if there is a way.
    virtual Remedy remedy() const { return Remedy::none; }

    /// For moves that it took for a solution, but that are none. Only a forged table leads to that.
    virtual Error misled() const { return {Code::damaged, "a table does not lead to the goal"}; }
};

using GuidePointer = std::shared_ptr<const Guide>;

/// The strongest that the method allows. Throws if that needs tables, and there are none.
GuidePointer guide_for(const GoalTables& goal, Method method);

}  // namespace slidetb::core
