#pragma once

#include "common/format/catalog.hpp"

namespace slidetb::core {

/// A frame's single-tile patterns. A reader takes only the first 256.
std::vector<const TableHeader*> patterns_of(std::span<const TableHeader> tables,
                                            const Frame& frame);

/// Patterns that track each tile exactly once, so that their values add up to a lower bound.
using Partition = std::vector<const TableHeader*>;

/// The first eight partitions among a frame's patterns, in the order that the catalog completes
/// them.
std::vector<Partition> partitions_of(std::span<const TableHeader> tables, const Frame& frame);

}  // namespace slidetb::core
