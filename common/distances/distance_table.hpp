#pragma once

#include <optional>

#include "common/tables/stream.hpp"

namespace slidetb::core {

/// What a sweep of a goal's colours finds.
struct SweptDistances {
    Pages<std::uint8_t> entries;
    std::vector<std::uint64_t> counts;  // by distance
};

/// Every board's distance from a goal that asks for less, in either metric, from a file or from
/// memory. An entry has two bits: 1 + the distance modulo 3, or 0 for an unsolvable board. A move
/// changes a distance by one at most, so that tells which way is closer. Safe to share between
/// threads.
class DistanceTable {
public:
    DistanceTable(const GoalColours& goal, Metric metric, SweptDistances swept);
    /// All three must outlive the table.
    DistanceTable(const Database& database, const TableHeader& header, BlockCache& cache);

    static std::uint64_t bytes_for(std::uint64_t entries) { return (entries + 3) / 4; }

    const GoalColours& goal() const { return goal_; }
    bool is_from_database() const { return database_ != nullptr; }
    const ColourIndex& index() const { return index_; }
    const std::vector<std::uint64_t>& counts() const { return swept_.counts; }

    unsigned code(std::uint64_t entry) const {
        const std::uint8_t byte =
            stored_ ? (*stored_)[entry / 4] : swept_.entries.data()[entry / 4];
        return byte >> 2 * (entry % 4) & 3U;
    }

    /// The distance of a board with this code, that is one move from a board at `distance`.
    static unsigned beside(unsigned distance, unsigned code) {
        return distance + (code + 3 - distance % 3) % 3 - 1;
    }

    /// Of a solvable board in the table's own colours, by walking down to the goal.
    unsigned distance(Board board) const;

    Error damaged(const std::string& cause) const;

private:
    GoalColours goal_;
    Metric metric_;
    ColourIndex index_;
    SweptDistances swept_;
    const Database* database_ = nullptr;
    std::optional<Stream> stored_;
};

}  // namespace slidetb::core
