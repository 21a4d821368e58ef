#include "query/search/exact/search.hpp"

#include "query/search/exact/best_first.hpp"
#include "query/search/exact/bidirectional.hpp"
#include "query/search/exact/colour_bound.hpp"
#include "query/search/exact/exact_distance.hpp"
#include "query/search/exact/numbered_search.hpp"
#include "query/search/exact/pattern_sum.hpp"
#include "query/search/exact/table_bound.hpp"

namespace slidetb::core {

Search::Search(const GoalTables& goal, Guide guide, const Settings& settings, Workers& workers,
               Deadline& deadline, MoveOrder order)
    : databases_(goal.databases()),
      goal_(goal.map().target()),
      order_(goal.map().moves_to_frame(order)),
      frame_(goal.frame()),
      guide_(guide),
      pruners_(goal.databases().cache<DuplicatePruners>(goal.frame())),
      settings_(settings),
      workers_(workers),
      deadline_(deadline) {}

Method Search::method() const {
    if (!uses_tables(settings_.method)) return settings_.method;
    return guided() ? Method::table : Method::idastar;
}

template <class Use>
auto Search::with_ida_star(const Board& board, Deadline& deadline, Use use) {
    const auto over = [&](auto rules, const auto& estimate) {
        return use(IdaStar(rules, board, estimate, order_, pruners_, deadline));
    };
    const auto in_either_metric = [&](const auto& estimate) {
        return with_metric(metric(), [&](auto rules) { return over(rules, estimate); });
    };
    if (const auto* patterns = std::get_if<const Patterns*>(&guide_)) {
        return over(SingleTile{}, PatternSum((*patterns)->usual(), board));
    }
    if (const auto* colours = std::get_if<const ColourTables*>(&guide_)) {
        return over(MultiTile{}, ColourBound((*colours)->all, board));
    }
    if (const auto* walker = std::get_if<const Walker*>(&guide_)) {
        return in_either_metric(ExactDistance(**walker, board));
    }
    if (const auto* tables = std::get_if<const DistanceTables*>(&guide_)) {
        const DistanceTables::Some best = (*tables)->best(GoalColours::of(goal_));
        return in_either_metric(TableBound(goal_, metric(), best, board));
    }
    if (settings_.method == Method::ids) {
        return in_either_metric(TileDistance::blind(goal_, metric(), board));
    }
    return in_either_metric(TileDistance(goal_, metric(), board, settings_.heuristic));
}

Found Search::remembering_boards(const Board& board, unsigned most) {
    const Method method = settings_.method;
    Found found = method == Method::bidirectional
                      ? bidirectional(goal_, metric(), board, most, deadline_)
                      : best_first(goal_, board, settings_, order_, most, deadline_);
    // Breadth-first search by single slides meets the first solution in the order first.
    const bool is_first = method == Method::dfs || (method == Method::bfs && !has_runs(metric()));
    if (!found.path || !settings_.order || is_first) return found;

    Found first = ida_star(board, {found.lower_bound}, deadline_);
    first.nodes += found.nodes;
    return first;
}

Found Search::solve(const Board& board, Lengths lengths) try {
    const unsigned least = TileDistance(goal_, metric(), board).value();
    deadline_.begin_proof(least);
    Found found = remembers_boards(settings_.method) ? remembering_boards(board, lengths.most)
                                                     : ida_star(board, lengths, deadline_);
    found.lower_bound = with_parity(board, std::max(found.lower_bound, least));
    return found;
} catch (const std::bad_alloc&) {
    deadline_.exhaust();
    return {};
}

Found Search::ida_star(const Board& board, Lengths lengths, Deadline& deadline) {
    lengths.least = with_parity(board, lengths.least);
    if (guide_ == Guide(EachNumbering{})) {
        return NumberedSearch(*this, board, deadline).shortest(lengths);
    }
    if (const auto* tables = std::get_if<const DistanceTables*>(&guide_)) {
        return making_tables(**tables, board, lengths, deadline);
    }
    return long_search(board, lengths, deadline);
}

Found Search::ida_star(const Board& board, Lengths lengths, Deepening how, Deadline& deadline) {
    Found found = with_ida_star(
        board, deadline, [&](auto search) { return search.shortest(lengths, how, workers_); });
    if (found.path) require_solution(board, *found.path);
    return found;
}

/// Tables are made only once a search has taken about as long as they would. It wants the first
/// solution, so that its answer does not depend on which tables it had.
Found Search::making_tables(const DistanceTables& tables, const Board& board, Lengths lengths,
                            Deadline& deadline) {
    const GoalColours colours = GoalColours::of(goal_);
    NodeCounts nodes;
    bool strongest = settings_.method == Method::table;
    for (Seconds time{0.002};; time *= 8) {
        strongest = strongest || tables.own(colours) != nullptr;
        Deadline slice(deadline, strongest ? deadline.left() : time);
        Found found = ida_star(board, lengths, {stride(), Wanted::first}, slice);
        found.nodes = nodes += found.nodes;
        if (found.path || found.exhausted || deadline.passed()) return found;

        lengths.least = found.lower_bound;
        const bool is_slow = time > Seconds(1);
        strongest =
            tables.strengthen(colours, metric(),
                              is_slow ? DistanceTables::most_boards : DistanceTables::quick_boards,
                              workers_, deadline) &&
            is_slow;
    }
}

std::optional<unsigned> Search::distance(const Board& board, Lengths lengths) {
    if (lengths.most < lengths.least + stride()) return lengths.most;
    const Found found = solve(board, {lengths.least, lengths.most - stride()});
    if (found.path) return found.lower_bound;
    return found.exhausted ? std::optional(lengths.most) : std::nullopt;
}

bool Search::all(const Board& board, unsigned length,
                 const std::function<bool(const Path&)>& visit) try {
    deadline_.prove(length);
    if (guide_ == Guide(EachNumbering{})) {
        return NumberedSearch(*this, board, deadline_).all(length, [&](const Path& path) {
            return deadline_.paused([&] { return visit(path); });
        });
    }
    return with_ida_star(board, deadline_, [&](auto search) {
        return search.all(length, [&](const Path& path) {
            require_solution(board, path);
            return deadline_.paused([&] { return visit(path); });
        });
    });
} catch (const std::bad_alloc&) {
    deadline_.exhaust();
    return false;
}

/// The first length from `bound` up that a solution of the board can have.
unsigned Search::with_parity(const Board& board, unsigned bound) const {
    return bound + (bound + (frame_.odd_distance(board.blank()) ? 1 : 0)) % stride();
}

/// Forged pattern bits can say that any board is the goal.
void Search::require_solution(Board board, const Path& path) const {
    const auto* patterns = std::get_if<const Patterns*>(&guide_);
    if (patterns == nullptr) return;
    for (const Move move : path) board.play(move);
    if (!goal_.is_met_by(board)) {
        throw(*patterns)->database().damaged("its patterns do not lead to the goal");
    }
}

}  // namespace slidetb::core
