#pragma once

#include "generator/plan/partitions.hpp"

namespace slidetb::core {

/// More groups of the same size as those `taken`, from which a long search picks the partitions
/// that suit its board. Those of the most compact partitions come first. None is a turned copy of
/// another, since a search turns the board instead.
Groups spare_groups(const Frame& frame, const Groups& taken);

}  // namespace slidetb::core
