#pragma once

#include "common/format/catalog.hpp"
#include "generator/plan/partitions.hpp"

namespace slidetb::core {

/// The tables that one frame is to get: a move table, patterns, or distance tables.
struct Plan {
    Frame frame;
    std::vector<Tracked> tables;
    std::optional<GoalColours> goal{};  // that distance tables are for

    bool is_move_table() const { return std::holds_alternative<EveryTile>(tables.front()); }
    /// Those of its patterns or distances, as `entries_for` will count them.
    std::uint64_t pattern_entries() const;
    /// What they take in a file, at least. It is close, but only writing them tells.
    std::uint64_t least_bytes() const;

    /// The most that making them takes.
    std::uint64_t memory_needed() const;
};

/// Throws if the frame is too large for tables of this kind.
void require_tabled(const Frame& frame, TableKind kind);

/// Both throw if the frame is too large for any table.
Plan default_plan(const Frame& frame);

/// Plans that grow in size and strength: the weakest, and then those that may fit so many bytes.
std::vector<Plan> plans_by_size(const Frame& frame, std::uint64_t bytes);

}  // namespace slidetb::core
