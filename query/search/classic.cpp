#include "query/search/classic.hpp"

#include <deque>

#include "query/search/search_tree.hpp"
#include "query/search/tile_distance.hpp"

namespace slidetb::core {
namespace {

using Number = SearchTree::Number;

Found solved(const Frame& frame, Path path, NodeCounts nodes) {
    const unsigned length = length_of(frame.metric, path);
    return {std::move(path), length, nodes};
}

/// A breadth-first search. Nodes are numbered as they are met, so the tree is its own queue.
struct Wave {
    SearchTree tree;
    Number next = 0;

    Number frontier() const { return tree.size() - next; }
    unsigned depth() const { return tree.depth(next); }

    /// Goes one level further, or up to the first new board that is `wanted`, or the deadline.
    template <class Wanted>
    std::optional<Number> spread(Deadline& deadline, Wanted wanted) {
        std::optional<Number> found;
        for (const Number end = tree.size(); next < end && !found && tree.make_room(deadline);
             ++next) {
            tree.expand(next, [&](const Board& child, Run run) {
                const std::optional<Number> node =
                    found ? std::nullopt : tree.reach(child, next, run);
                if (node && wanted(child)) found = node;
            });
        }
        return found;
    }
};

}  // namespace

Found breadth_first(const Frame& frame, const Board& board, Deadline& deadline) {
    const Board goal = frame.goal();
    if (board == goal) return solved(frame, {}, {});
    Wave wave{SearchTree(board, frame.metric, 1)};
    while (!deadline.passed()) {
        deadline.prove(wave.depth() + 1);
        const auto found = wave.spread(deadline, [&](const Board& child) { return child == goal; });
        if (found) return solved(frame, wave.tree.path(*found), wave.tree.counts());
    }
    return {{}, 0, wave.tree.counts()};
}

/// The waves take turns by whole levels. While they have not met at depths a and b, no solution has
/// a + b moves or fewer, so the first meeting on the next level is a shortest one.
Found bidirectional(const Frame& frame, const Board& board, Deadline& deadline) {
    if (board == frame.goal()) return solved(frame, {}, {});
    Wave forward{SearchTree(board, frame.metric, 2)};
    Wave backward{SearchTree(frame.goal(), frame.metric, 2)};
    const auto counts = [&] { return forward.tree.counts() + backward.tree.counts(); };
    while (!deadline.passed()) {
        deadline.prove(forward.depth() + backward.depth() + 1);
        const bool forwards = forward.frontier() <= backward.frontier();
        std::optional<Number> theirs;
        const auto met = [&](const Board& child) {
            theirs = (forwards ? backward : forward).tree.find(child);
            return theirs.has_value();
        };
        const std::optional<Number> ours = (forwards ? forward : backward).spread(deadline, met);
        if (!ours || !theirs) continue;

        Path path = forward.tree.path(forwards ? *ours : *theirs);
        const Path rest = reversed(backward.tree.path(forwards ? *theirs : *ours));
        path.insert(path.end(), rest.begin(), rest.end());
        return solved(frame, std::move(path), counts());
    }
    return {{}, 0, counts()};
}

/// A move changes the estimate by one at most, so a child's total is at most two above its
/// parent's, and three stacks make the whole priority queue.
Found a_star(const Frame& frame, const Board& board, Heuristic heuristic, Deadline& deadline) {
    struct Open {
        Number node;
        unsigned depth;
    };
    const TileDistance estimate(frame, board, heuristic);
    SearchTree tree(board, frame.metric, 1);
    std::array<std::deque<Open>, 3> by_total;
    by_total[estimate.value() % 3].push_back({0, 0});
    for (unsigned total = estimate.value();; ++total) {
        deadline.prove(total);
        for (std::deque<Open>& now = by_total[total % 3]; !now.empty();) {
            const Open open = now.back();
            now.pop_back();
            if (open.depth != tree.depth(open.node)) continue;  // since reached by a shorter way
            if (open.depth == total) return solved(frame, tree.path(open.node), tree.counts());
            if (!tree.make_room(deadline)) return {{}, 0, tree.counts()};
            const Board parent = tree.board(open.node);
            tree.expand(open.node, [&](const Board& child, Run run) {
                if (const std::optional<Number> node = tree.reach(child, open.node, run)) {
                    const unsigned left = has_runs(frame.metric)
                                              ? estimate.value(child)
                                              : estimate.after_slide(parent, total - open.depth,
                                                                     child.blank(), run.move);
                    by_total[(open.depth + 1 + left) % 3].push_back({*node, open.depth + 1});
                }
            });
        }
    }
}

}  // namespace slidetb::core
