#pragma once

#include <list>

#include "common/distances/distance_table.hpp"
#include "common/workers/workers.hpp"
#include "query/lookup/database_set.hpp"
#include "query/search/exact/deadline.hpp"

namespace slidetb::core {

/// One frame's distance tables: those of the databases, and the latest that searches have made in
/// memory. Safe to share between threads.
class DistanceTables {
public:
    using Some = std::vector<std::shared_ptr<const DistanceTable>>;

    /// A table of so many boards takes a fraction of a second to make; the largest, a few seconds.
    static constexpr double quick_boards = 8e6;
    static constexpr double most_boards = 3e8;

    /// Takes in what the databases have, and then is `best`.
    Some open(DatabaseSet& databases, const Frame& frame, const GoalColours& goal) const;

    /// The goal's own table alone, or else the largest two of coarser goals, as far as there are
    /// any.
    Some best(const GoalColours& goal) const;

    /// Null if the goal has none of its own.
    std::shared_ptr<const DistanceTable> own(const GoalColours& goal) const {
        const Some tables = best(goal);
        return !tables.empty() && tables[0]->goal() == goal ? tables[0] : nullptr;
    }

    /// Makes tables of up to so many boards, if they would be stronger. Returns false if that has
    /// to be tried again: another thread is making some, or the time or the memory is too short.
    bool strengthen(const GoalColours& goal, Metric metric, double boards, Workers& workers,
                    Deadline& deadline) const;

    /// Makes a goal's own table, unless it is there. Returns false if the time or the memory is too
    /// short.
    bool make(const GoalColours& goal, Metric metric, Workers& workers, Deadline& deadline) const;

private:
    mutable ForkSafeMutex mutex_;
    mutable BlockCache cache_;
    mutable Some stored_;
    mutable Some made_;  // the oldest first
    mutable std::atomic<bool> opened_ = false;
    mutable std::atomic<bool> making_ = false;
};

}  // namespace slidetb::core
