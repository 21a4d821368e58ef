#include "query/search/exact/numbered_search.hpp"

#include "common/puzzle/numberings.hpp"

namespace slidetb::core {

NumberedSearch::Numbering::Numbering(const Search& whole, const Board& start, const Board& end,
                                     Deadline& deadline)
    : goal(whole.databases(), end, whole.metric()),
      search(goal, guide_for(goal, whole.settings().method), whole.settings(), whole.workers(),
             deadline, whole.order()),
      board(goal.map().to_frame(start.tiles())),
      lower_bound(goal.frame().odd_distance(board.blank()) && search.stride() == 2 ? 1 : 0) {}

NumberedSearch::NumberedSearch(const Search& whole, const Board& board, Deadline& deadline)
    : whole_(whole), board_(board), deadline_(deadline), each_(deadline, deadline.left()) {
    each_.settle(0);
    const Board start = numbered(board);
    for_each_numbering(board, whole.goal(), [&](const Board& end) {
        numberings_.emplace_back(whole, start, end, each_);
    });
}

Found NumberedSearch::shortest(Lengths lengths) {
    const bool in_order = whole_.settings().order.has_value();
    Found best{{}, lengths.least, {}};
    while (true) {
        // The largest tree is the likeliest to have a solution.
        numberings_.sort([](const Numbering& a, const Numbering& b) {
            return std::tie(a.lower_bound, b.effort) < std::tie(b.lower_bound, a.effort);
        });
        const unsigned bound = best.lower_bound =
            std::max(lengths.least, numberings_.front().lower_bound);
        deadline_.prove(bound);
        if (bound > lengths.most) return {{}, bound, best.nodes, true};

        for (const Wanted wanted : {Wanted::promising, Wanted::first}) {
            for (Numbering& numbering : numberings_) {
                if (in_order && wanted == Wanted::promising) continue;
                search(numbering, bound, wanted, best);
                if (best.path && !in_order) return best;
                if (deadline_.passed() || each_.passed()) return {{}, bound, best.nodes};
            }
        }
        if (best.path) return best;
    }
}

void NumberedSearch::search(Numbering& numbering, unsigned bound, Wanted wanted, Found& best) {
    // Nothing is shorter than the bound, but this one's lengths may have the other parity.
    const unsigned stride = numbering.search.stride();
    unsigned& least = numbering.lower_bound;
    if (least < bound) least = bound + (bound - least) % stride;
    if (least > bound) return;

    const Found found = numbering.search.ida_star(numbering.board, {bound, bound, numbering.effort},
                                                  {stride, wanted}, each_);
    best.nodes += found.nodes;
    if (found.path) {
        const Path path = from(numbering, *found.path);
        if (!best.path || is_earlier(path, *best.path)) best.path = path;
    } else if (wanted == Wanted::first) {
        numbering.effort = found.effort;
        least = found.lower_bound;
    }
}

bool NumberedSearch::all(unsigned length, const std::function<bool(const Path&)>& visit) {
    std::vector<Path> paths;
    for (Numbering& numbering : numberings_) {
        const auto keep = [&](const Path& path) {
            paths.push_back(from(numbering, path));
            return true;
        };
        const bool has_parity = (length + numbering.lower_bound) % numbering.search.stride() == 0;
        if (has_parity && !numbering.search.all(numbering.board, length, keep) &&
            deadline_.passed()) {
            return false;
        }
    }
    std::ranges::sort(paths, [&](const Path& a, const Path& b) { return is_earlier(a, b); });
    paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
    for (const Path& path : paths) {
        if (!visit(path)) break;
    }
    return true;
}

/// A last run may go on after the goal is met.
Path NumberedSearch::from(const Numbering& numbering, const Path& path) const {
    return whole_.goal().until_met(board_, numbering.goal.map().from_frame(path));
}

bool NumberedSearch::is_earlier(const Path& path, const Path& other) const {
    const auto place = [order = whole_.order()](Move move) {
        return std::ranges::find(order, move) - order.begin();
    };
    return std::ranges::lexicographical_compare(path, other, {}, place, place);
}

}  // namespace slidetb::core
