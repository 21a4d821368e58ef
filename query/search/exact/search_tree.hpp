#pragma once

#include <utility>
#include <vector>

#include "common/puzzle/colouring.hpp"
#include "common/system/pages.hpp"
#include "query/search/exact/deadline.hpp"
#include "query/search/exact/found.hpp"
#include "query/search/exact/search_memory.hpp"

namespace slidetb::core {

/// The boards that a search has met, numbered in that order, each with the move that led to it.
/// Small boards with no alike tiles are found again by their Cantor rank, larger ones by hashing.
class SearchTree {
public:
    using Number = std::uint32_t;

    static constexpr unsigned max_ranked_cells = 10;

    /// The root is node 0. `share` is how many trees the search has.
    SearchTree(const Board& root, Metric metric, unsigned share, MoveOrder order = all_moves);

    /// Another node at depth 0, before any is expanded.
    void add_root(const Board& root) { add(root.tiles(), {0, 0, {no_slide, 0}}); }

    Number size() const { return size_; }
    NodeCounts counts() const { return counts_; }
    unsigned depth(Number node) const { return links_[node].depth; }

    Board board(Number node) const;
    std::optional<Number> find(const Board& board) const;

    /// Records that `run` leads from `parent` to `board`. Returns its node if the board is new or,
    /// if it `reopens` nodes, this way is shorter.
    std::optional<Number> reach(const Board& board, Number parent, Run run, bool reopens);

    /// Before each `expand`. Returns false once the time or the memory is spent.
    bool make_room(Deadline& deadline);

    /// Calls `visit(child, run)` for each board a move away from a node, unless its parent is as
    /// near.
    template <class Visit>
    void expand(Number node, Visit visit) {
        Board child = board(node);
        ++counts_.expanded;
        const Move last = links_[node].run.move;
        for (const Run run : runs_) {
            if (!may_follow(metric_, last, run.move) || !child.play(run)) continue;
            ++counts_.generated;
            visit(std::as_const(child), run);
            for (unsigned i = 0; i < run.tiles; ++i) {
                child.slide(child.blank() - step_of(shape_, run.move));
            }
        }
    }

    /// From the root.
    Path path(Number node) const;

private:
    struct Link {
        Number parent;
        std::uint32_t depth;
        Run run;
    };

    std::span<Tile> tiles_of(Number node) const {
        return tiles_.span().subspan(node * cells_, cells_);
    }
    std::uint64_t node_bytes() const;
    Number& slot(std::span<const Tile> tiles) const;
    Number add(std::span<const Tile> tiles, Link link);

    Shape shape_;
    Metric metric_;
    std::vector<Run> runs_;
    std::size_t cells_;
    bool ranked_;
    SearchMemory memory_;
    Pages<Link> links_;
    Pages<Tile> tiles_;
    Pages<Number> slots_;  // one more than the node, or 0
    Number size_ = 0;
    NodeCounts counts_;
};

// The searches that keep such a tree. The board is solvable, and a solution may have `most` moves.

/// The one best-first search: `bfs`, `dfs`, `astar` and `greedy` differ only in which node they
/// take from the frontier. A node is marked when it is put there, and tested when it is taken off.
Found best_first(const Colouring& goal, const Board& board, const Settings& settings,
                 MoveOrder order, unsigned most, Deadline& deadline);

/// Breadth-first search from both ends.
Found bidirectional(const Colouring& goal, Metric metric, const Board& board, unsigned most,
                    Deadline& deadline);

}  // namespace slidetb::core
