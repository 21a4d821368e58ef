#pragma once

#include "common/tables/rare_boards.hpp"
#include "query/draw/table_draw.hpp"
#include "query/lookup/goal_tables.hpp"

namespace slidetb::core {

/// Those of a move table. It lists the boards of rare distances, and the others are found by
/// chance.
class MoveLevels final : public Levels {
public:
    /// The goal must outlive it. Throws if that has no move table.
    explicit MoveLevels(const GoalTables& goal)
        : goal_(goal),
          table_(goal.walker().table()),
          rare_(table_.database(), table_.header(), cache_) {}

    const std::vector<std::uint64_t>& counts() const override { return table_.header().counts; }
    Board any_at(unsigned distance, SeededRandom& random) override;

    /// The way to draw some of its boards. It and `random` must outlive that.
    std::unique_ptr<BoardSource> source(std::optional<Distances> wanted, bool unique,
                                        SeededRandom& random);

private:
    MoveIndex::Entry candidate(unsigned distance, SeededRandom& random) const;

    const GoalTables& goal_;
    const MoveTable& table_;
    BlockCache cache_;
    RareBoards rare_;
    std::vector<Walk<NoMoves>> walks_;
};

}  // namespace slidetb::core
