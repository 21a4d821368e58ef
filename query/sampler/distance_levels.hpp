#pragma once

#include "common/distances/colour_sweep.hpp"
#include "query/draw/table_draw.hpp"
#include "query/solver/task.hpp"

namespace slidetb::core {

/// Those of a distance table. A sweep lists the boards of a distance that has few, and the others
/// are found by chance.
class DistanceLevels final : public Levels {
public:
    /// Null unless the goal has a distance table of its own, or one is quick to make. Both must
    /// outlive it.
    static std::unique_ptr<DistanceLevels> find(SolverState& solver, const GoalTables& goal);

    DistanceLevels(SolverState& solver, const GoalTables& goal,
                   std::shared_ptr<const DistanceTable> table)
        : solver_(solver), goal_(goal), table_(std::move(table)) {}

    const std::vector<std::uint64_t>& counts() const override { return table_->counts(); }
    Board any_at(unsigned distance, SeededRandom& random) override;

private:
    const std::vector<std::uint64_t>& listed_at(unsigned distance);

    SolverState& solver_;
    const GoalTables& goal_;
    std::shared_ptr<const DistanceTable> table_;
    ListedLevels listed_;
};

}  // namespace slidetb::core
