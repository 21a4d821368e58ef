#pragma once

#include "query/search/exact/tree_sampler.hpp"

namespace slidetb::core {

/// The partitions that the search of one board should follow.
struct PartitionChoice {
    PartitionSet chosen;
    std::uint64_t work = 0;  // about what it will take, to compare with another's
    NodeCounts nodes{};      // what it took to choose
};

/// Which tiles are in each other's way differs from board to board, and so do the best partitions.
/// This starts from the one that is highest at the root, and adds those that rule out the most of
/// the sampled tree, for as long as they save more than they cost. The set must have a partition.
PartitionChoice choose_partitions(TreeSampler& sampler, std::size_t width);

}  // namespace slidetb::core
