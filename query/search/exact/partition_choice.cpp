#include "query/search/exact/partition_choice.hpp"

namespace slidetb::core {
namespace {

/// After so many choices, little of a sample is left.
constexpr unsigned choices_per_sample = 3;

/// Each pattern makes a node slower by about an eighth of what it takes with none.
std::uint64_t work_of(std::uint64_t nodes, std::size_t patterns) {
    return nodes * (8 + patterns);
}

/// Adds the partition that saves the most work, and drops what it rules out from the sample.
/// Returns false if none saves any.
bool add_best(const PartitionSet& all, std::vector<SampledNode>& sample, PartitionChoice& choice) {
    std::uint64_t nodes = 0;
    std::vector<std::uint64_t> ruled_out(all.partitions().size());
    for (const SampledNode& node : sample) {
        nodes += node.weight;
        for (const std::size_t i : node.ruled_out_by) ruled_out[i] += node.weight;
    }
    choice.work = work_of(nodes, choice.chosen.patterns().size());
    std::optional<std::size_t> best;
    for (std::size_t i = 0; i < ruled_out.size(); ++i) {
        const std::optional patterns = choice.chosen.patterns_with(all, all.partitions()[i]);
        if (!patterns || work_of(nodes - ruled_out[i], *patterns) >= choice.work) continue;
        choice.work = work_of(nodes - ruled_out[i], *patterns);
        best = i;
    }
    if (!best) return false;
    choice.chosen.add(all, all.partitions()[*best]);
    std::erase_if(sample, [&](const SampledNode& node) {
        return std::ranges::binary_search(node.ruled_out_by, *best);
    });
    return true;
}

}  // namespace

PartitionChoice choose_partitions(TreeSampler& sampler, std::size_t width) {
    const PartitionSet& all = sampler.set();
    PartitionChoice choice{PartitionSet(all.frame())};
    choice.chosen.add(all, std::ranges::max(all.partitions(), {}, [&](const Cover& partition) {
                          return sampler.at_root(partition);
                      }));
    for (;;) {
        std::vector<SampledNode> sample = sampler.sample(choice.chosen, width);
        choice.nodes = sampler.nodes();
        for (unsigned i = 0; i < choices_per_sample; ++i) {
            if (!add_best(all, sample, choice)) return choice;
        }
    }
}

}  // namespace slidetb::core
