#include <deque>
#include <map>

#include "query/search/exact/search_tree.hpp"
#include "query/search/exact/tile_distance.hpp"

namespace slidetb::core {
namespace {

/// The frontier gives a node with the lowest weighted sum of its depth and its estimate.
struct Priority {
    std::uint64_t depth = 0;
    std::uint64_t estimate = 0;
    bool newest_first = true;  // among equals
};

Priority priority_of(const Settings& settings) {
    constexpr std::uint64_t one = 1000;
    switch (settings.method) {
        case Method::bfs: return {0, 0, false};
        case Method::dfs: return {0, 0, true};
        case Method::greedy: return {0, 1};
        default: return {one, static_cast<std::uint64_t>(std::min(settings.weight, 1e6) * one)};
    }
}

class BestFirst {
public:
    BestFirst(const Colouring& goal, const Board& board, const Settings& settings, MoveOrder order,
              unsigned most)
        : goal_(goal),
          metric_(settings.metric),
          priority_(priority_of(settings)),
          estimate_(goal, metric_, board, settings.heuristic),
          tree_(board, metric_, 1, order),
          most_(most),
          // A bounded search proves nothing unless each board gets its shortest way.
          reopens_(priority_.depth > 0 || most != Lengths{}.most) {}

    Found run(Deadline& deadline) && {
        put({0, 0, priority_.estimate > 0 ? estimate_.value() : 0});
        unsigned bound = 0;
        while (!frontier_.empty()) {
            const Open open = take();
            if (open.depth != tree_.depth(open.node)) continue;  // since reached by a shorter way
            if (proved_by(open) > bound) deadline.prove(bound = proved_by(open));

            const Board board = tree_.board(open.node);
            if (goal_.is_met_by(board)) {
                return {Ending::solved, bound, counts(), tree_.path(open.node)};
            }
            if (open.depth == most_) continue;
            if (!tree_.make_room(deadline)) return {Ending::stopped, bound, counts()};
            expand(open, board);
        }
        return {Ending::exhausted, most_ + 1, counts()};
    }

private:
    struct Open {
        SearchTree::Number node;
        unsigned depth;
        unsigned estimate;
    };

    std::uint64_t sum_of(const Open& open) const {
        return priority_.depth * open.depth + priority_.estimate * open.estimate;
    }

    /// Some node of a shortest solution is always on the frontier, and this one came before it.
    unsigned proved_by(const Open& open) const {
        if (!priority_.newest_first) return open.depth;
        if (priority_.depth == 0) return 0;
        return static_cast<unsigned>((sum_of(open) + priority_.estimate - 1) / priority_.estimate);
    }

    void put(const Open& open) {
        frontier_[sum_of(open)].push_back(open);
        sizes_.deepest = std::max(sizes_.deepest, open.depth);
        sizes_.frontier = std::max(sizes_.frontier, ++waiting_);
    }

    Open take() {
        std::deque<Open>& best = frontier_.begin()->second;
        const Open open = priority_.newest_first ? best.back() : best.front();
        priority_.newest_first ? best.pop_back() : best.pop_front();
        if (best.empty()) frontier_.erase(frontier_.begin());
        --waiting_;
        return open;
    }

    void expand(const Open& open, const Board& board) {
        children_.clear();
        tree_.expand(open.node, [&](const Board& child, Run run) {
            const unsigned left = estimate_after(open, board, child, run.move);
            if (open.depth + 1 + left > most_) return;
            if (const auto node = tree_.reach(child, open.node, run, reopens_)) {
                children_.push_back({*node, open.depth + 1, left});
            }
        });
        // A stack gives back the last first, and the first move is to be tried first.
        if (priority_.newest_first && priority_.estimate == 0) std::ranges::reverse(children_);
        for (const Open& child : children_) put(child);
    }

    unsigned estimate_after(const Open& open, const Board& board, const Board& child,
                            Move move) const {
        if (priority_.estimate == 0) return 0;
        if (has_runs(metric_) || !goal_.is_ordinary()) return estimate_.value(child);
        return estimate_.after_slide(board, open.estimate, child.blank(), move);
    }

    NodeCounts counts() const { return tree_.counts() + sizes_; }

    const Colouring& goal_;
    Metric metric_;
    Priority priority_;
    TileDistance estimate_;
    SearchTree tree_;
    unsigned most_;
    bool reopens_;
    std::map<std::uint64_t, std::deque<Open>> frontier_;
    std::uint64_t waiting_ = 0;
    std::vector<Open> children_;
    NodeCounts sizes_;
};

}  // namespace

Found best_first(const Colouring& goal, const Board& board, const Settings& settings,
                 MoveOrder order, unsigned most, Deadline& deadline) {
    return BestFirst(goal, board, settings, order, most).run(deadline);
}

}  // namespace slidetb::core
