#pragma once

#include <random>

#include "query/search/exact/duplicate_pruner.hpp"
#include "query/search/exact/found.hpp"
#include "query/search/exact/partition_set.hpp"

namespace slidetb::core {

/// A node of a tree, which stands for others too.
struct SampledNode {
    /// The weight of one node alone. It is large, so that rounding loses little.
    static constexpr std::uint64_t unit = 256;

    std::uint64_t weight;
    std::vector<std::uint16_t> ruled_out_by;  // partitions, in rising order
};

/// Goes down the tree of one bound a level at a time, and keeps only some nodes of each, which take
/// on the weight of the others (Chen, 1992). It counts in whole numbers, so that every machine
/// draws the same sample.
class TreeSampler {
public:
    /// Everything passed by reference must outlive it.
    TreeSampler(const PartitionSet& set, const Board& board, unsigned bound,
                const DuplicatePruner& pruner, Deadline& deadline);

    const PartitionSet& set() const { return set_; }
    unsigned at_root(const Cover& partition) const { return root_.sum(partition); }
    /// The nodes of all samples so far.
    NodeCounts nodes() const { return nodes_; }

    /// About `width` from each depth, of the nodes below the root that `followed`, a part of the
    /// set, admits. It stops short if the deadline passes.
    std::vector<SampledNode> sample(const PartitionSet& followed, std::size_t width);

private:
    struct Node {
        Board board;
        DuplicatePruner::History history;
        std::vector<Pattern::Reading> readings;
        std::uint64_t weight = SampledNode::unit;
        unsigned slack = 0;

        unsigned sum(const Cover& partition) const;
    };

    /// The patterns that track a tile. A child that the followed ones rule out needs no others.
    struct Tracking {
        std::vector<std::size_t> followed;
        std::vector<std::size_t> others;
    };

    void follow(const PartitionSet& followed);
    std::optional<Node> child_of(const Node& parent, Move move, unsigned left);
    void slide(Node& node, std::span<const std::size_t> patterns, Cell from, Cell to) const;
    SampledNode judged(const Node& node, unsigned left) const;
    std::vector<Node> thinned(std::vector<Node> nodes, std::size_t width);

    const PartitionSet& set_;
    unsigned bound_;
    const DuplicatePruner& pruner_;
    Deadline& deadline_;
    Node root_;
    std::vector<Cover> followed_;
    std::vector<Tracking> tracking_;  // by goal cell
    std::mt19937_64 random_;  // NOLINT(cert-msc32-c,cert-msc51-cpp): the same draws every time
    NodeCounts nodes_;
};

}  // namespace slidetb::core
