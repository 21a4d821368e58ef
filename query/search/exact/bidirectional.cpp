#include "query/search/exact/search_tree.hpp"

namespace slidetb::core {
namespace {

using Number = SearchTree::Number;

/// A breadth-first search. Nodes are numbered as they are met, so the tree is its own queue.
struct Wave {
    SearchTree tree;
    Number next = 0;

    Number frontier() const { return tree.size() - next; }
    unsigned depth() const { return tree.depth(std::min(next, tree.size() - 1)); }

    /// Goes one level further, or up to the first new board that is `wanted`, or the deadline.
    template <class Wanted>
    std::optional<Number> spread(Deadline& deadline, Wanted wanted) {
        std::optional<Number> found;
        for (const Number end = tree.size(); next < end && !found && tree.make_room(deadline);
             ++next) {
            tree.expand(next, [&](const Board& child, Run run) {
                const std::optional<Number> node =
                    found ? std::nullopt : tree.reach(child, next, run, false);
                if (node && wanted(child)) found = node;
            });
        }
        return found;
    }
};

/// A blank that is free may end in other cells than the example's.
void add_other_ends(SearchTree& tree, const Colouring& goal) {
    for (Cell cell = 0; cell < goal.shape().cells(); ++cell) {
        if (cell == goal.example().blank() || !goal.blank_may_end_in(cell)) continue;
        Board end = goal.example();
        end.slide(cell);
        tree.add_root(end);
    }
}

}  // namespace

/// The waves take turns by whole levels. While they have not met at depths a and b, no solution has
/// a + b moves or fewer, so the first meeting on the next level is a shortest one.
Found bidirectional(const Colouring& goal, Metric metric, const Board& board, unsigned most,
                    Deadline& deadline) {
    if (goal.is_met_by(board)) return {Ending::solved};
    Wave forward{SearchTree(board, metric, 2)};
    Wave backward{SearchTree(goal.example(), metric, 2)};
    add_other_ends(backward.tree, goal);
    NodeCounts sizes;
    const auto counts = [&] { return forward.tree.counts() + backward.tree.counts() + sizes; };

    while (!deadline.passed()) {
        const unsigned bound = forward.depth() + backward.depth() + 1;
        deadline.prove(bound);
        if (bound > most) return {Ending::exhausted, bound, counts()};

        const bool forwards = forward.frontier() <= backward.frontier();
        Wave& wave = forwards ? forward : backward;
        std::optional<Number> theirs;
        const std::optional<Number> ours = wave.spread(deadline, [&](const Board& child) {
            theirs = (forwards ? backward : forward).tree.find(child);
            return theirs.has_value();
        });
        sizes +=
            {0, 0, wave.tree.depth(wave.tree.size() - 1), forward.frontier() + backward.frontier()};
        if (!ours || !theirs) continue;

        Path path = forward.tree.path(forwards ? *ours : *theirs);
        const Path rest = reversed(backward.tree.path(forwards ? *theirs : *ours));
        path.insert(path.end(), rest.begin(), rest.end());
        return {Ending::solved, bound, counts(), std::move(path)};
    }
    return {Ending::stopped, 0, counts()};
}

}  // namespace slidetb::core
