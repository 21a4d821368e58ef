#pragma once

#include "common/format/catalog.hpp"
#include "common/index/cover.hpp"

namespace slidetb::core {

/// A reader takes only so many of a frame's patterns.
inline constexpr std::size_t max_patterns = 256;

/// A frame's single-tile patterns.
std::vector<const TableHeader*> patterns_of(std::span<const TableHeader> tables,
                                            const Frame& frame);

/// The tiles that a pattern serves in a goal, once that is seen through a symmetry.
struct TurnedGroup {
    CellSet tiles;
    Symmetry view;            // takes a cell of that goal to the pattern's own
    std::size_t pattern = 0;  // its place in a list
};

/// The table of a block of tiles in one corner does for that block in each corner, and for any goal
/// that then has its blank in the same region as the table's `own` goal.
std::vector<TurnedGroup> turned_copies(const Frame& own, CellSet tiles, Cell goal_blank,
                                       std::span<const Symmetry> views);

struct Partitions {
    std::vector<TurnedGroup> groups;  // no two with the same tiles
    /// Each has every tile exactly once, so its values add up to a lower bound.
    std::vector<Cover> covers;
};

inline constexpr std::array<Symmetry, 1> unturned{};

/// All that some patterns make in some views, in the order that their list completes them. The
/// goal's blank may be in any cell.
Partitions partitions_of(std::span<const TableHeader* const> patterns, const Frame& goal,
                         std::span<const Symmetry> views = unturned);

}  // namespace slidetb::core
