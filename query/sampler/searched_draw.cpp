#include "query/sampler/searched_draw.hpp"

#include <cmath>

#include "query/sampler/reach.hpp"
#include "query/search/exact/tile_distance.hpp"

namespace slidetb::core {
namespace {

/// No count of paths that are longer would be of use.
constexpr unsigned longest_counted = 100;

/// As a Reach's `drawn`.
constexpr unsigned limit_on_other_shapes = 45;
constexpr unsigned limit_on_other_goals = 30;

double count_paths(const Colouring& target, Metric metric, Distances lengths) {
    const std::uint64_t count =
        lengths.most > longest_counted ? UINT64_MAX : Paths(target, metric, lengths).size();
    return count == UINT64_MAX ? std::numeric_limits<double>::infinity()
                               : static_cast<double>(count);
}

}  // namespace

SearchedDraw::SearchedDraw(SolverState& solver, const GoalTables& goal, Distances wanted,
                           bool unique, std::uint64_t seed)
    : solver_(solver),
      goal_(goal),
      target_(goal.map().target()),
      settings_{.metric = goal.metric()},
      guide_(guide_for(goal, Method::automatic)),
      plain_guide_(guide_for(goal, Method::idastar)),
      wanted_(wanted),
      random_(seed),
      orders_(goal.map()),
      unique_(unique) {
    require_within_reach(goal.goal(), wanted_.least);
    const double paths = count_paths(target_, goal.metric(), wanted_);
    const double boards = count_orders(target_.example().tiles()) / (target_.is_ordinary() ? 2 : 1);
    const bool near = paths < boards || target_.shape().cells() > 16;
    if ((near ? wanted_.most : wanted_.least) > limit() || (near && std::isinf(paths))) {
        throw Error(
            Code::invalid,
            formatted("on {}, boards can be drawn uniformly only up to {} moves from this goal",
                      goal.goal().shape(), std::min(limit(), wanted_.most - 1)),
            Remedy::draw_directly);
    }
    if (!near) return;
    deck_.emplace(goal.map(), wanted_, unique);
    settings_.order = all_moves;
    population_ = orders_.times(deck_->population());
}

unsigned SearchedDraw::limit() const {
    const Shape shape = target_.shape();
    const bool runs = has_runs(goal_.metric());
    if (runs && shape == Shape{4, 4} && target_.is_ordinary() && guide_->has_tables()) {
        return 35;
    }
    const bool is_plain = target_.is_ordinary() && !runs;
    if (const Reach* listed = reach_on(shape); listed != nullptr && is_plain) return listed->drawn;
    unsigned most = is_plain ? limit_on_other_shapes : limit_on_other_goals;
    // With runs and no tables, a search is little better than trying every path.
    const double most_paths = runs ? 1e8 : 0x1p64;
    while (count_paths(target_, goal_.metric(), {most, most}) > most_paths) {
        --most;
    }
    return most;
}

std::optional<Board> SearchedDraw::next() {
    Deadline deadline(solver_.settings, solver_.settings.goal, goal_.goal().shape(), nullptr);
    deadline.settle(0);
    while (kept_.empty()) {
        // More at once as the draw goes on, so that little is wasted at its end.
        std::vector<Candidate> batch;
        while (batch.size() <
               std::clamp<std::uint64_t>(candidates_ / 8, solver_.workers.threads(), 1024)) {
            std::optional<Candidate> one = candidate();
            if (!one) break;
            batch.push_back(std::move(*one));
        }
        if (batch.empty()) {
            // Each path has been dealt, so the boards are counted. But they may stand for several
            // of the user's.
            population_ = orders_.times(std::exchange(kept_paths_, 0));
            if (orders_.times(1) == 1 || population_ == 0) return std::nullopt;
            deck_.emplace(goal_.map(), wanted_, unique_);
            continue;
        }
        solver_.workers.for_each(
            batch.size(), [&](std::size_t i) { batch[i].is_kept = is_right(batch[i], deadline); });
        if (deadline.passed()) throw out_of_time();
        for (const Candidate& one : batch) {
            if (one.is_kept) kept_.push_back(one.board);
        }
        kept_paths_ += kept_.size();
    }
    const Board board = kept_.front();
    kept_.pop_front();
    return board;
}

std::optional<SearchedDraw::Candidate> SearchedDraw::candidate() {
    ++candidates_;
    if (!deck_) return Candidate{{}, any_board(goal_.goal(), random_)};
    std::optional<Paths::Numbered> path = deck_->deal(random_);
    if (!path) return std::nullopt;
    const Board board = orders_.any(path->end(), random_);
    return Candidate{std::move(*path), board};
}

bool SearchedDraw::is_right(const Candidate& candidate, Deadline& deadline) {
    const auto solve = [&](const Board& board, unsigned most) {
        // Starting on tables takes longer than a short search.
        const bool is_short = target_.is_ordinary() && !has_runs(goal_.metric()) && most <= 24;
        return Search(goal_, is_short ? plain_guide_ : guide_, settings_, solver_.workers,
                      all_moves)
            .ida_star(board, {0, most}, deadline);
    };
    if (!deck_) {
        const Board board = goal_.map().to_frame(candidate.board.tiles());
        const bool has_parity =
            wanted_.least < wanted_.most || stride_of(target_, goal_.metric()) == 1 ||
            goal_.frame().odd_distance(board.blank()) == (wanted_.least % 2 == 1);
        if (!has_parity || TileDistance(target_, goal_.metric(), board).value() > wanted_.most) {
            return false;
        }
        const Found found = solve(board, wanted_.most);
        return found.solved() && found.lower_bound >= wanted_.least;
    }

    // The end of a first shortest solution is one too, so short searches rule out most paths.
    Board board = candidate.path.start;
    Path path;
    const auto length = static_cast<unsigned>(candidate.path.runs.size());
    for (unsigned made = 1; made <= length; ++made) {
        board.play(candidate.path.runs[made - 1]);
        append(path, candidate.path.runs[made - 1]);
        const bool checks = made == length || (made > 10 && (length - made) % 8 == 0);
        if (checks && solve(board, made).path != reversed(path)) return false;
    }
    return true;
}

}  // namespace slidetb::core
