#include "query/sampler/random_walk.hpp"

#include "query/sampler/reach.hpp"
#include "query/search/exact/tile_distance.hpp"

namespace slidetb::core {
namespace {

/// Up to this distance, any board is quick to prove.
constexpr unsigned easy_distance = 30;

constexpr std::size_t walkers = 256;

bool raises(const TileDistance& estimate, const Board& board, unsigned value, Move move) {
    const std::optional<Cell> from = board.shape().neighbour(board.blank(), move);
    return from && estimate.after_slide(board, value, *from, move) > value;
}

}  // namespace

RandomWalk::RandomWalk(SolverState& solver, const GoalTables& goal, const Draw& draw,
                       SeededRandom& random, const BoardSet& drawn)
    : solver_(solver),
      goal_(goal),
      target_(goal.map().target()),
      walks_(draw.walk.has_value()),
      depths_(draw.distances.value_or(Distances{draw.walk.value_or(0), draw.walk.value_or(0)})),
      random_(random),
      drawn_(drawn) {
    if (!walks_) require_within_reach(goal.goal(), depths_.least);
}

std::optional<Board> RandomWalk::next() {
    // Only a small puzzle runs out of boards, and it has fewer dead ends than this.
    constexpr std::size_t most_dead_ends = std::size_t{1} << 20U;
    if (dead_ends_.size() > most_dead_ends) dead_ends_ = {};

    Task task(solver_, goal_);
    const std::uint64_t wanted =
        depths_.least + random_.below(std::uint64_t{depths_.most} - depths_.least + 1);
    Board board = target_.example();
    path_.clear();
    std::vector<Junction> junctions{junction(board)};
    Path start;
    for (const Heuristic heuristic : {Heuristic::manhattan, Heuristic::conflicts}) {
        if (guided() && wanted > easy_distance && start.size() < wanted) {
            start = run_up(wanted, heuristic, task.deadline());
        }
    }
    for (const Move move : start) {
        path_.push_back({move, 1});
        board.play(move);
        junctions.push_back(junction(board));
    }
    const auto fits = [&] {
        return path_.size() >= depths_.least &&
               !drawn_.contains(BoardSet::key_of(goal_.map().from_frame(board)));
    };
    for (unsigned steps = 1; path_.size() < wanted || !fits(); ++steps) {
        if (steps % Deadline::nodes_per_check == 0 && task.deadline().passed()) {
            throw out_of_time();
        }
        if (const std::optional<Run> run = step(task, board, junctions.back())) {
            path_.push_back(*run);
            junctions.push_back(junction(board));
            continue;
        }
        if (fits()) break;  // short of the distance that was wanted, but in the range
        // Only an ordinary goal has one board to start from, so only there has every way been
        // tried.
        if (path_.empty() && !walks_ && !target_.is_ordinary()) {
            throw Error(Code::gave_up,
                        "a direct draw finds no more such boards, though there may be some");
        }
        if (path_.empty()) return std::nullopt;
        dead_ends_.insert(key_on_path(board, path_.size(), path_.back().move));
        board.play(path_.back().undone());
        path_.pop_back();
        junctions.pop_back();
    }
    return goal_.map().from_frame(board);
}

/// A long path on which every move raises the estimate. That proves its distances with no search,
/// and searches on a large board would soon be out of reach.
Path RandomWalk::run_up(std::uint64_t wanted, Heuristic heuristic, Deadline& deadline) {
    // On a large board, no search could make up for a path that is too short.
    const unsigned patience = target_.shape().cells() > 16 ? 64 : 0;
    Path best = run_on({}, wanted, heuristic, deadline);
    for (unsigned failures = 0; best.size() < wanted && failures < patience; ++failures) {
        const auto kept = static_cast<std::ptrdiff_t>(random_.below(best.size() + 1));
        Path other = run_on({best.begin(), best.begin() + kept}, wanted, heuristic, deadline);
        if (other.size() > best.size()) failures = 0;
        if (other.size() >= best.size()) best = std::move(other);
    }
    return best;
}

/// One such walk soon gets stuck, so many go at once, and those that can go on take the places of
/// those that cannot.
Path RandomWalk::run_on(Path path, std::uint64_t wanted, Heuristic heuristic, Deadline& deadline) {
    struct Link {
        std::size_t parent;
        Move move;
    };
    std::vector<Board> boards{target_.example()};
    const TileDistance estimate(target_, goal_.metric(), boards.front(), heuristic);
    for (const Move move : path) boards.front().play(move);
    std::vector<std::vector<Link>> trail;
    for (auto depth = static_cast<unsigned>(path.size()); depth < wanted; ++depth) {
        if (deadline.passed()) throw out_of_time();
        std::vector<Link> links;
        for (std::size_t i = 0; i < boards.size(); ++i) {
            for (const Move move : all_moves) {
                if (raises(estimate, boards[i], depth, move)) links.push_back({i, move});
            }
        }
        if (links.empty()) break;
        random_.shuffle(links);
        links.resize(std::min(links.size(), walkers));
        std::vector<Board> next;
        for (const auto [parent, move] : links) next.emplace_back(boards[parent]).play(move);
        boards = std::move(next);
        trail.push_back(std::move(links));
    }
    const std::size_t start = path.size();
    path.resize(start + trail.size());
    for (std::size_t depth = trail.size(), i = 0; depth-- > 0; i = trail[depth][i].parent) {
        path[start + depth] = trail[depth][i].move;
    }
    return path;
}

/// For a great distance, moves that raise the estimate come first, which keeps the searches short.
RandomWalk::Junction RandomWalk::junction(const Board& board) {
    Junction junction{all_runs(goal_.metric(), board.shape())};
    random_.shuffle(junction.runs);
    if (!guided() || depths_.most <= easy_distance) return junction;
    const TileDistance estimate(target_, goal_.metric(), board);
    std::stable_partition(junction.runs.begin(), junction.runs.end(), [&](Run run) {
        return raises(estimate, board, estimate.value(), run.move);
    });
    return junction;
}

/// Makes the junction's next move that leads on, if it has one.
std::optional<Run> RandomWalk::step(Task& task, Board& board, Junction& junction) {
    while (path_.size() < depths_.most && junction.tried < junction.runs.size()) {
        const Run run = junction.runs[junction.tried++];
        const Move last = path_.empty() ? no_slide : path_.back().move;
        if (!may_follow(goal_.metric(), last, run.move) || !board.play(run)) continue;
        const bool dead = dead_ends_.size() > 0 &&
                          dead_ends_.contains(key_on_path(board, path_.size() + 1, run.move));
        if (!dead && (walks_ || leads_away(task, board))) return run;
        board.play(run.undone());
    }
    return std::nullopt;
}

/// Whether a neighbour of the path's end is one move farther from the goal.
bool RandomWalk::leads_away(Task& task, const Board& board) const {
    if (path_.empty()) return !target_.is_met_by(board);
    const auto closer = static_cast<unsigned>(path_.size()) - 1;
    const std::optional<unsigned> distance =
        task.search().distance(board, {closer, closer + 2}, task.deadline());
    if (!distance) throw out_of_time();
    return *distance == closer + 2;
}

/// Where a walk can go on to also depends on how it came.
BoardSet::Key RandomWalk::key_on_path(const Board& board, std::size_t depth, Move last) const {
    return BoardSet::key_of(board, walks_ ? 4 * depth + code(last) : 0);
}

}  // namespace slidetb::core
