#include "query/search/exact/search.hpp"

#include "query/search/exact/search_tree.hpp"
#include "query/search/exact/tile_distance.hpp"

namespace slidetb::core {

Search::Search(const GoalTables& goal, GuidePointer guide, const Settings& settings,
               Workers& workers, MoveOrder order)
    : databases_(goal.databases()),
      goal_(goal.map().target()),
      order_(goal.map().moves_to_frame(order)),
      frame_(goal.frame()),
      guide_(std::move(guide)),
      pruners_(goal.databases().cache<DuplicatePruners>(goal.frame())),
      settings_(settings),
      workers_(workers) {}

unsigned Search::with_parity(const Board& board, unsigned bound) const {
    return bound + (bound + (frame_.odd_distance(board.blank()) ? 1 : 0)) % stride();
}

Method Search::method() const {
    if (!uses_tables(settings_.method)) return settings_.method;
    return guide_->has_tables() ? Method::table : Method::idastar;
}

Found Search::solve(const Board& board, Lengths lengths, Deadline& deadline) const try {
    const unsigned least = TileDistance(goal_, metric(), board).value();
    deadline.begin_proof(least);
    Found found = remembers_boards(settings_.method)
                      ? remembering_boards(board, lengths.most, deadline)
                      : ida_star(board, lengths, deadline);
    found.lower_bound = with_parity(board, std::max(found.lower_bound, least));
    return found;
} catch (const std::bad_alloc&) {
    deadline.exhaust();
    return {Ending::stopped};
}

std::optional<unsigned> Search::distance(const Board& board, Lengths lengths,
                                         Deadline& deadline) const {
    if (lengths.most < lengths.least + stride()) return lengths.most;
    const Found found = solve(board, {lengths.least, lengths.most - stride()}, deadline);
    if (found.ending == Ending::stopped) return std::nullopt;
    return found.solved() ? found.lower_bound : lengths.most;
}

bool Search::solve_all(const Board& board, unsigned length, const VisitPath& visit,
                       Deadline& deadline) const try {
    deadline.prove(length);
    const auto off_the_clock = [&](const Path& path) {
        return deadline.paused([&] { return visit(path); });
    };
    return list(board, length, off_the_clock, deadline);
} catch (const std::bad_alloc&) {
    deadline.exhaust();
    return false;
}

Found Search::ida_star(const Board& board, Lengths lengths, Deadline& deadline) const {
    const bool plain = settings_.method == Method::ids;
    Deepening how{plain ? 1 : stride(),
                  guide_->has_tables() && !settings_.order ? Wanted::any : Wanted::first, plain,
                  true};
    lengths.least = with_parity(board, lengths.least);
    if (!settings_.part || settings_.part->count == 1) return deepen(board, lengths, how, deadline);
    // A part proves nothing of the board, so it can only pass on the bound that takes no search.
    const unsigned least = deepen(board, {lengths.least, 0}, how, deadline).lower_bound;
    deadline.settle(least);
    how.part = *settings_.part;
    Found found = deepen(board, lengths, how, deadline);
    found.lower_bound = least;
    return found;
}

Found Search::deepen(const Board& board, Lengths lengths, Deepening how, Deadline& deadline) const {
    Found found = guide_->shortest(*this, board, lengths, how, deadline);
    if (found.solved()) require_solution(board, found.path);
    return found;
}

bool Search::list(const Board& board, unsigned length, const VisitPath& visit,
                  Deadline& deadline) const {
    const auto checked = [&](const Path& path) {
        require_solution(board, path);
        return visit(path);
    };
    return guide_->list(*this, board, length, checked, deadline);
}

Found Search::remembering_boards(const Board& board, unsigned most, Deadline& deadline) const {
    const Method method = settings_.method;
    Found found = method == Method::bidirectional
                      ? bidirectional(goal_, metric(), board, most, deadline)
                      : best_first(goal_, board, settings_, order_, most, deadline);
    if (!found.solved()) return found;
    // These take a whole run at a time, which may go on after the goal is met.
    found.path = goal_.until_met(board, std::move(found.path));
    require_solution(board, found.path);
    // Breadth-first search by single slides meets the first solution in the order first.
    const bool is_first = method == Method::dfs || (method == Method::bfs && !has_runs(metric()));
    if (!settings_.order || is_first) return found;
    Found first = ida_star(board, {found.lower_bound}, deadline);
    first.nodes += found.nodes;
    return first;
}

void Search::require_solution(Board board, const Path& path) const {
    const bool is_legal = std::ranges::all_of(path, [&](Move move) { return board.play(move); });
    if (!is_legal || !goal_.is_met_by(board)) throw guide_->misled();
}

}  // namespace slidetb::core
