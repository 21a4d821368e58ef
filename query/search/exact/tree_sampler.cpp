#include "query/search/exact/tree_sampler.hpp"

namespace slidetb::core {
namespace {

/// With this limit no sum overflows, whatever the tables say.
constexpr std::uint64_t most_weight = std::uint64_t{1} << 42U;
constexpr unsigned most_slack = 8;

}  // namespace

unsigned TreeSampler::Node::sum(const Cover& partition) const {
    unsigned total = 0;
    for (const std::size_t i : partition) total += readings[i].value;
    return total;
}

TreeSampler::TreeSampler(const PartitionSet& set, const Board& board, unsigned bound,
                         const DuplicatePruner& pruner, Deadline& deadline)
    : set_(set),
      bound_(bound),
      pruner_(pruner),
      deadline_(deadline),
      root_{board, pruner.start(), {}} {
    for (const Pattern& pattern : set.patterns()) {
        root_.readings.push_back(pattern.read(set.frame(), board));
    }
}

std::vector<SampledNode> TreeSampler::sample(const PartitionSet& followed, std::size_t width) {
    follow(followed);
    std::vector<SampledNode> sampled;
    std::vector<Node> level{root_};
    for (unsigned left = bound_; left-- > 0 && !level.empty() && !deadline_.passed();) {
        std::vector<Node> children;
        for (const Node& parent : level) {
            for (const Move move : all_moves) {
                std::optional<Node> child = child_of(parent, move, left);
                if (!child) continue;
                sampled.push_back(judged(*child, left));
                children.push_back(std::move(*child));
            }
        }
        nodes_.expanded += level.size();
        level = thinned(std::move(children), width);
    }
    return sampled;
}

void TreeSampler::follow(const PartitionSet& followed) {
    followed_.assign(followed.partitions().begin(), followed.partitions().end());
    for (Cover& partition : followed_) {
        for (std::size_t& i : partition) i = set_.place_of(followed.patterns()[i]);
    }
    tracking_.assign(set_.frame().shape.cells(), {});
    for (std::size_t i = 0; i < set_.patterns().size(); ++i) {
        const bool is_followed = followed.has(set_.patterns()[i]);
        for (CellSet rest = set_.patterns()[i].tiles; rest != 0; rest = without_first(rest)) {
            Tracking& tracking = tracking_[first_cell(rest)];
            (is_followed ? tracking.followed : tracking.others).push_back(i);
        }
    }
}

std::optional<TreeSampler::Node> TreeSampler::child_of(const Node& parent, Move move,
                                                       unsigned left) {
    const Cell to = parent.board.blank();
    const std::optional<Cell> from = set_.frame().shape.neighbour(to, move);
    if (!from || (DuplicatePruner::allowed(parent.history) & only(move)) == 0) return std::nullopt;
    ++nodes_.generated;

    const Tracking& tracking = tracking_[set_.frame().goal_cell(parent.board[*from])];
    Node child = parent;
    slide(child, tracking.followed, *from, to);
    unsigned estimate = 0;
    for (const Cover& partition : followed_) estimate = std::max(estimate, child.sum(partition));
    if (estimate > left) return std::nullopt;

    slide(child, tracking.others, *from, to);
    child.board.play(move);
    child.history = pruner_.after(parent.history, move);
    child.slack = std::min((left - estimate) / 2, most_slack);
    return child;
}

void TreeSampler::slide(Node& node, std::span<const std::size_t> patterns, Cell from,
                        Cell to) const {
    const Shape shape = set_.frame().shape;
    std::array<std::pair<Hop, Cell>, all_symmetries.size()> turned;  // with where the blank goes
    for (const Symmetry view : all_symmetries) {
        turned[view.number()] = {{view(shape, from), view(shape, to)}, view(shape, from)};
    }
    for (const std::size_t i : patterns) {
        const auto& [table, view, tiles] = set_.patterns()[i];
        auto& [at, value] = node.readings[i];
        at = table->index().after(at, turned[view].first);
        value = table->value_beside(value, table->index().number(at, turned[view].second));
    }
}

SampledNode TreeSampler::judged(const Node& node, unsigned left) const {
    SampledNode sampled{node.weight, {}};
    for (std::uint16_t i = 0; const Cover& partition : set_.partitions()) {
        if (node.sum(partition) > left) sampled.ruled_out_by.push_back(i);
        ++i;
    }
    return sampled;
}

/// Lays the nodes end to end, and keeps those that evenly spaced marks fall on. One with more slack
/// has more below it, so it is laid out longer.
std::vector<TreeSampler::Node> TreeSampler::thinned(std::vector<Node> nodes, std::size_t width) {
    if (nodes.size() <= width) return nodes;
    const auto length_of = [](const Node& node) { return node.weight << node.slack; };
    std::uint64_t total = 0;
    for (const Node& node : nodes) total += length_of(node);
    const std::uint64_t spacing = total / width + 1;

    std::vector<Node> kept;
    std::uint64_t since_mark = random_() % spacing;
    for (Node& node : nodes) {
        since_mark += std::min(length_of(node), spacing);
        if (since_mark < spacing) continue;
        since_mark -= spacing;
        node.weight = std::clamp(spacing >> node.slack, node.weight, most_weight);
        kept.push_back(std::move(node));
    }
    return kept;
}

}  // namespace slidetb::core
