#pragma once

#include "common/format/catalog.hpp"

namespace slidetb::core {

inline constexpr unsigned max_patterns = 16;  // for one frame
inline constexpr unsigned max_partitions = 8;

/// Patterns that track each tile exactly once, so that their values add up to a lower bound.
using Partition = std::vector<const TableHeader*>;

/// The partitions among a frame's patterns, in the order that the catalog completes them.
std::vector<Partition> partitions_of(std::span<const TableHeader> tables, const Frame& frame);

}  // namespace slidetb::core
