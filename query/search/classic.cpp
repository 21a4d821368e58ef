#include "query/search/classic.hpp"

#include <deque>

#include "query/search/linear_conflict.hpp"
#include "query/search/search_tree.hpp"

namespace slidetb::core {
namespace {

using Node = SearchTree::Node;

/// A breadth-first search. Nodes are numbered as they are met, so the tree is its own queue.
struct Wave {
    SearchTree tree;
    Node next = 0;
    std::uint64_t expanded = 0;

    Node frontier() const { return tree.size() - next; }
    unsigned depth() const { return tree.depth(next); }

    /// Goes one level further, or up to the first new board that is `wanted`.
    template <class Wanted>
    std::optional<Node> spread(const Watch& watch, unsigned bound, Wanted wanted) {
        std::optional<Node> found;
        for (const Node end = tree.size(); next < end && !found; ++next) {
            if (next % Watch::nodes_per_check == 0) watch.check(bound);
            tree.expand(next, [&](const Board& child, Move move) {
                if (found) return;
                ++expanded;
                const std::optional<Node> node = tree.reach(child, next, move);
                if (node && wanted(child)) found = node;
            });
        }
        return found;
    }
};

}  // namespace

Found breadth_first(const Frame& frame, const Board& board, const Watch& watch) {
    const Board goal = frame.goal();
    if (board == goal) return {};
    Wave wave{SearchTree(board, 1)};
    while (true) {
        const auto found =
            wave.spread(watch, wave.depth() + 1, [&](const Board& child) { return child == goal; });
        if (found) return {Moves(wave.tree.path(*found)), wave.expanded};
    }
}

/// The waves take turns by whole levels. While they have not met at depths a and b, no solution has
/// a + b moves or fewer, so the first meeting on the next level is a shortest one.
Found bidirectional(const Frame& frame, const Board& board, const Watch& watch) {
    if (board == frame.goal()) return {};
    Wave forward{SearchTree(board, 2)};
    Wave backward{SearchTree(frame.goal(), 2)};
    while (true) {
        const bool forwards = forward.frontier() <= backward.frontier();
        std::optional<Node> theirs;
        const auto met = [&](const Board& child) {
            theirs = (forwards ? backward : forward).tree.find(child);
            return theirs.has_value();
        };
        const std::optional<Node> ours =
            (forwards ? forward : backward)
                .spread(watch, forward.depth() + backward.depth() + 1, met);
        if (!ours || !theirs) continue;

        Moves moves(forward.tree.path(forwards ? *ours : *theirs));
        const std::vector<Move> back = backward.tree.path(forwards ? *theirs : *ours);
        std::for_each(back.rbegin(), back.rend(),
                      [&](Move move) { moves.push_back(opposite(move)); });
        return {moves, forward.expanded + backward.expanded};
    }
}

/// A move changes the estimate by exactly one, so a child's total is its parent's or two more, and
/// two stacks make the whole priority queue.
Found a_star(const Frame& frame, const Board& board, const Watch& watch) {
    struct Open {
        Node node;
        unsigned depth;
    };
    const LinearConflict estimate(frame, board);
    SearchTree tree(board, 1);
    std::deque<Open> now{{0, 0}};
    std::deque<Open> later;
    std::uint64_t expanded = 0;
    std::uint64_t closed = 0;
    for (unsigned total = estimate.value();; total += 2, now.swap(later)) {
        require_within_reach(total);
        while (!now.empty()) {
            const Open open = now.back();
            now.pop_back();
            if (open.depth != tree.depth(open.node)) continue;  // since reached by a shorter way
            if (open.depth == total) return {Moves(tree.path(open.node)), expanded};
            if (closed++ % Watch::nodes_per_check == 0) watch.check(total);
            const Board parent = tree.board(open.node);
            const unsigned left = total - open.depth;
            tree.expand(open.node, [&](const Board& child, Move move) {
                ++expanded;
                if (const std::optional<Node> node = tree.reach(child, open.node, move)) {
                    const bool closer =
                        estimate.after_slide(parent, left, child.blank(), move) < left;
                    (closer ? now : later).push_back({*node, open.depth + 1});
                }
            });
        }
    }
}

}  // namespace slidetb::core
