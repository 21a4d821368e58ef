#include "query/search/exact/numbering_guide.hpp"

#include <algorithm>
#include <list>
#include <tuple>

#include "common/puzzle/numberings.hpp"
#include "query/search/exact/search.hpp"

namespace slidetb::core {
namespace {

/// One ordinary goal, and how far its search has come.
struct Numbering {
    Numbering(const Search& whole, const Board& start, const Board& end)
        : goal(whole.databases(), end, whole.metric()),
          search(goal, guide_for(goal, whole.settings().method), whole.settings(), whole.workers(),
                 whole.order()),
          board(goal.map().to_frame(start.tiles())),
          lower_bound(search.with_parity(board, 0)) {}

    /// Looks for a solution of just this length, given that none is shorter. It is in the whole
    /// search's frame.
    Found try_length(unsigned length, Wanted wanted, Deadline& deadline) {
        lower_bound = std::max(lower_bound, search.with_parity(board, length));
        if (lower_bound > length) return {Ending::exhausted};
        Found found =
            search.deepen(board, {length, length, effort}, {search.stride(), wanted}, deadline);
        found.path = goal.map().from_frame(std::move(found.path));
        if (found.ending == Ending::exhausted && wanted == Wanted::first) {
            effort = found.effort;
            lower_bound = found.lower_bound;
        }
        return found;
    }

    GoalTables goal;
    Search search;
    Board board;  // in that search's frame
    unsigned lower_bound;
    std::uint64_t effort = 0;  // nodes, in whole iterations
};

std::list<Numbering> numberings_of(const Search& whole, const Board& board) {
    std::list<Numbering> numberings;
    for_each_numbering(board, whole.goal(), [&, start = numbered(board)](const Board& end) {
        numberings.emplace_back(whole, start, end);
    });
    return numberings;
}

auto earlier_in(MoveOrder order) {
    return [order](const Path& path, const Path& other) {
        const auto place = [&](Move move) {
            return std::ranges::find(order, move) - order.begin();
        };
        return std::ranges::lexicographical_compare(path, other, {}, place, place);
    };
}

/// Any solution of this length or, if the search has an order, the first.
Found try_length(const Search& search, const Board& board, std::list<Numbering>& numberings,
                 unsigned length, Deadline& deadline) {
    const bool in_order = search.settings().order.has_value();
    Found best{Ending::exhausted, length};
    for (const Wanted wanted : {Wanted::promising, Wanted::first}) {
        if (in_order && wanted == Wanted::promising) continue;
        for (Numbering& numbering : numberings) {
            const Found found = numbering.try_length(length, wanted, deadline);
            best.nodes += found.nodes;
            const Path path = search.goal().until_met(board, found.path);
            if (found.solved() && (!best.solved() || earlier_in(search.order())(path, best.path))) {
                best = {Ending::solved, length, best.nodes, path};
            }
            if (best.solved() && !in_order) return best;
            if (deadline.passed()) return {Ending::stopped, length, best.nodes};
        }
    }
    return best;
}

}  // namespace

Found NumberingGuide::shortest(const Search& search, const Board& board, Lengths lengths,
                               Deepening /*how*/, Deadline& deadline) const {
    Deadline each(deadline, deadline.left());
    each.settle(0);  // One numbering's bounds are not the board's.
    std::list<Numbering> numberings = numberings_of(search, board);
    for (NodeCounts nodes;;) {
        // The largest tree is the likeliest to have a solution.
        numberings.sort([](const Numbering& a, const Numbering& b) {
            return std::tie(a.lower_bound, b.effort) < std::tie(b.lower_bound, a.effort);
        });
        const unsigned bound = std::max(lengths.least, numberings.front().lower_bound);
        deadline.prove(bound);
        if (bound > lengths.most) return {Ending::exhausted, bound, nodes};
        Found found = try_length(search, board, numberings, bound, each);
        found.nodes = nodes += found.nodes;
        if (found.ending != Ending::exhausted) return found;
    }
}

bool NumberingGuide::list(const Search& search, const Board& board, unsigned length,
                          const VisitPath& visit, Deadline& deadline) const {
    std::vector<Path> paths;
    for (const Numbering& numbering : numberings_of(search, board)) {
        const auto keep = [&](const Path& path) {
            paths.push_back(search.goal().until_met(board, numbering.goal.map().from_frame(path)));
            return true;
        };
        if (numbering.search.with_parity(numbering.board, length) == length &&
            !numbering.search.list(numbering.board, length, keep, deadline)) {
            return false;
        }
    }
    std::ranges::sort(paths, earlier_in(search.order()));
    paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
    for (const Path& path : paths) {
        if (!visit(path)) break;
    }
    return true;
}

}  // namespace slidetb::core
