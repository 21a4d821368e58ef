#pragma once

#include <span>
#include <vector>

#include "common/index/cell_set.hpp"

namespace slidetb::core {

/// Some groups that have each cell exactly once, as their places in a list, in rising order.
using Cover = std::vector<std::size_t>;

/// The covers of `cells`, in the order that the list completes them. Many small groups make more
/// than could be listed, so it stops at some thousands.
std::vector<Cover> covers_of(CellSet cells, std::span<const CellSet> groups);

}  // namespace slidetb::core
