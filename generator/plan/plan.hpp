#pragma once

#include "common/format/catalog.hpp"
#include "generator/plan/partitions.hpp"

namespace slidetb::core {

/// The tables that one frame is to get: a move table, whose one group is all tiles, or patterns.
struct Plan {
    Frame frame;
    Groups groups;  // or with multi-tile patterns, their Colourings

    bool is_move_table() const { return groups.front() == all_tiles(frame); }

    /// What they take in a file, at least. It is close, but only writing them tells.
    std::uint64_t least_bytes() const;

    /// The most that making them takes.
    std::uint64_t memory_needed() const;

    unsigned format() const;
};

/// Both throw if the frame is too large for any table.
Plan default_plan(const Frame& frame);

/// Plans that grow in size and strength: the weakest, and then those that may fit so many bytes.
std::vector<Plan> ladder(const Frame& frame, std::uint64_t bytes);

}  // namespace slidetb::core
