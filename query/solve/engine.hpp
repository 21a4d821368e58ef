#pragma once

#include "common/puzzle/goal.hpp"
#include "query/search/duplicate_pruner.hpp"
#include "query/solve/puzzle.hpp"

namespace slidetb::core {

/// What is behind a Tablebase: all that is worth keeping from one board to the next. Safe to share
/// between threads.
class Engine {
public:
    template <class Source>
    explicit Engine(const Source& source) : databases(source) {}

    /// The shape must be valid.
    const Puzzle& puzzle(NamedGoal goal, Shape shape, Metric metric) {
        std::atomic<const Puzzle*>& slot =
            named_.at(static_cast<std::size_t>(metric))
                .at(static_cast<std::size_t>(goal))[shape.rows - 1][shape.columns - 1];
        if (const Puzzle* known = slot.load(std::memory_order_acquire)) return *known;
        const std::scoped_lock lock(adding_);
        if (slot == nullptr) {
            slot = &puzzles_.emplace_back(databases, goal_board(goal, shape), metric);
        }
        return *slot;
    }

    DatabaseSet databases;
    DuplicatePruners pruners;

private:
    template <class T>
    using BySide = std::array<T, Shape::max_side>;

    ForkSafeMutex adding_;
    std::deque<Puzzle> puzzles_;
    using ByGoal = std::array<BySide<BySide<std::atomic<const Puzzle*>>>, named_goals.size()>;
    std::array<ByGoal, all_metrics.size()> named_{};
};

}  // namespace slidetb::core
