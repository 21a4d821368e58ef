#include "query/solve/random_walk.hpp"

#include "query/search/tile_distance.hpp"

namespace slidetb::core {
namespace {

/// Up to this distance, any board is quick to prove.
constexpr unsigned easy_distance = 30;

constexpr std::size_t walkers = 256;

bool raises(const TileDistance& estimate, const Board& board, unsigned value, Move move) {
    const std::optional<Cell> from = board.shape().neighbour(board.blank(), move);
    return from && estimate.after_slide(board, value, *from, move) > value;
}

Error out_of_time() {
    return failure(Code::gave_up, "no such board was found and proved in the time allowed");
}

}  // namespace

RandomWalk::RandomWalk(Context& context, const Puzzle& puzzle, const Draw& draw, Dice& dice,
                       const BoardSet& drawn)
    : context_(context),
      puzzle_(puzzle),
      walks_(draw.walk.has_value()),
      depths_(draw.distances.value_or(Distances{draw.walk.value_or(0), draw.walk.value_or(0)})),
      dice_(dice),
      drawn_(drawn) {}

std::optional<Board> RandomWalk::next() {
    const std::atomic<bool> never = false;
    Search search(context_, puzzle_, never);
    const std::uint64_t wanted =
        depths_.least + dice_.below(std::uint64_t{depths_.most} - depths_.least + 1);
    Board board = puzzle_.frame().goal();
    path_.clear();
    std::vector<Junction> junctions{junction(board)};
    for (const Move move :
         guided() && wanted > easy_distance ? run_up(wanted, search.deadline()) : Path{}) {
        path_.push_back({move, 1});
        board.play(move);
        junctions.push_back(junction(board));
    }
    const auto fits = [&] {
        return path_.size() >= depths_.least &&
               !drawn_.contains(key_of(puzzle_.map().from_frame(board)));
    };
    for (unsigned steps = 1; path_.size() < wanted || !fits(); ++steps) {
        if (steps % Deadline::nodes_per_check == 0 && search.deadline().passed()) {
            throw out_of_time();
        }
        if (const std::optional<Run> run = step(search, board, junctions.back())) {
            path_.push_back(*run);
            junctions.push_back(junction(board));
            continue;
        }
        if (fits()) break;  // short of the distance that was wanted, but in the range
        if (path_.empty()) return std::nullopt;
        dead_ends_.insert(key_on_path(board, path_.size(), path_.back().move));
        board.play(path_.back().undone());
        path_.pop_back();
        junctions.pop_back();
    }
    return puzzle_.map().from_frame(board);
}

/// A long path on which every move raises the estimate. That proves its distances with no search,
/// and searches on a large board would soon be out of reach. One such walk soon gets stuck, so many
/// go at once, and those that can go on take the places of those that cannot.
Path RandomWalk::run_up(std::uint64_t wanted, Deadline& deadline) {
    struct Link {
        std::size_t parent;
        Move move;
    };
    std::vector<Board> boards{puzzle_.frame().goal()};
    const TileDistance estimate(puzzle_.frame(), boards.front());
    std::vector<std::vector<Link>> trail;
    for (unsigned depth = 0; depth < wanted; ++depth) {
        if (deadline.passed()) throw out_of_time();
        std::vector<Link> links;
        for (std::size_t i = 0; i < boards.size(); ++i) {
            for (const Move move : all_moves) {
                if (raises(estimate, boards[i], depth, move)) links.push_back({i, move});
            }
        }
        if (links.empty()) break;
        dice_.shuffle(links);
        links.resize(std::min(links.size(), walkers));
        std::vector<Board> next;
        for (const auto [parent, move] : links) next.emplace_back(boards[parent]).play(move);
        boards = std::move(next);
        trail.push_back(std::move(links));
    }
    Path path(trail.size());
    for (std::size_t depth = path.size(), i = 0; depth-- > 0; i = trail[depth][i].parent) {
        path[depth] = trail[depth][i].move;
    }
    return path;
}

/// For a great distance, moves that raise the estimate come first, which keeps the searches short.
RandomWalk::Junction RandomWalk::junction(const Board& board) {
    Junction junction{all_runs(puzzle_.metric(), board.shape())};
    dice_.shuffle(junction.runs);
    if (!guided() || depths_.most <= easy_distance) return junction;
    const TileDistance estimate(puzzle_.frame(), board);
    std::stable_partition(junction.runs.begin(), junction.runs.end(), [&](Run run) {
        return raises(estimate, board, estimate.value(), run.move);
    });
    return junction;
}

/// Makes the junction's next move that leads on, if it has one.
std::optional<Run> RandomWalk::step(Search& search, Board& board, Junction& junction) {
    while (path_.size() < depths_.most && junction.tried < junction.runs.size()) {
        const Run run = junction.runs[junction.tried++];
        const Move last = path_.empty() ? no_slide : path_.back().move;
        if (!may_follow(puzzle_.metric(), last, run.move) || !board.play(run)) continue;
        const bool dead = !dead_ends_.empty() &&
                          dead_ends_.contains(key_on_path(board, path_.size() + 1, run.move));
        if (!dead && (walks_ || leads_away(search, board))) return run;
        board.play(run.undone());
    }
    return std::nullopt;
}

/// Whether a neighbour of the path's end is one move farther from the goal.
bool RandomWalk::leads_away(Search& search, const Board& board) const {
    if (path_.empty()) return true;
    const auto closer = static_cast<unsigned>(path_.size()) - 1;
    const std::optional<unsigned> distance = search.distance(board, {closer, closer + 2});
    if (!distance) throw out_of_time();
    return *distance == closer + 2;
}

/// Where a walk can go on to also depends on how it came.
std::string RandomWalk::key_on_path(const Board& board, std::size_t depth, Move last) const {
    return walks_ ? key_of(board) + letter(last) + std::to_string(depth) : key_of(board);
}

}  // namespace slidetb::core
