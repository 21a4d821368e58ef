#include "query/solve/climb.hpp"

#include "query/search/tile_distance.hpp"

namespace slidetb::core {
namespace {

/// Up to this distance, any board is quick to prove.
constexpr unsigned easy_distance = 30;

Error out_of_time() {
    return failure(Code::gave_up, "no such board was found and proved in the time allowed");
}

}  // namespace

Climb::Climb(Context& context, const Puzzle& puzzle, const Draw& draw, Dice& dice,
             const BoardSet& drawn)
    : context_(context),
      puzzle_(puzzle),
      walks_(draw.walk.has_value()),
      depths_(draw.distances.value_or(Distances{draw.walk.value_or(0), draw.walk.value_or(0)})),
      dice_(dice),
      drawn_(drawn) {}

std::optional<Board> Climb::next() {
    const std::atomic<bool> never = false;
    Search search(context_, puzzle_, never);
    const std::uint64_t wanted =
        depths_.least + dice_.below(std::uint64_t{depths_.most} - depths_.least + 1);
    Board board = puzzle_.frame().goal();
    path_.clear();
    std::vector<Foothold> footholds{foothold(board)};
    const auto fits = [&] {
        return path_.size() >= depths_.least &&
               !drawn_.contains(key_of(puzzle_.map().from_frame(board)));
    };
    for (unsigned steps = 1; path_.size() < wanted || !fits(); ++steps) {
        if (steps % Deadline::nodes_per_check == 0 && search.deadline().passed())
            throw out_of_time();
        if (const std::optional<Move> move = step(search, board, footholds.back())) {
            path_.push_back(*move);
            footholds.push_back(foothold(board));
            continue;
        }
        if (fits()) break;  // short of the distance that was wanted, but in the range
        if (path_.empty()) return std::nullopt;
        dead_ends_.insert(key_on_path(board, path_.size(), path_.back()));
        board.play(opposite(path_.back()));
        path_.pop_back();
        footholds.pop_back();
    }
    return puzzle_.map().from_frame(board);
}

/// For a great distance, moves that raise the estimate come first: while that keeps up with the
/// distance, the proof takes no search.
Climb::Foothold Climb::foothold(const Board& board) {
    Foothold foothold{all_moves};
    dice_.shuffle(foothold.moves);
    if (walks_ || depths_.most <= easy_distance) return foothold;
    const TileDistance estimate(puzzle_.frame(), board);
    std::ranges::stable_partition(foothold.moves, [&](Move move) {
        const std::optional<Cell> from = board.shape().neighbour(board.blank(), move);
        return from &&
               estimate.after_slide(board, estimate.value(), *from, move) > estimate.value();
    });
    return foothold;
}

/// Makes the foothold's next move that leads on, if it has one.
std::optional<Move> Climb::step(Search& search, Board& board, Foothold& foothold) {
    while (path_.size() < depths_.most && foothold.tried < foothold.moves.size()) {
        const Move move = foothold.moves[foothold.tried++];
        if ((!path_.empty() && move == opposite(path_.back())) || !board.play(move)) continue;
        const bool dead =
            !dead_ends_.empty() && dead_ends_.contains(key_on_path(board, path_.size() + 1, move));
        if (!dead && (walks_ || leads_away(search, board))) return move;
        board.play(opposite(move));
    }
    return std::nullopt;
}

/// Whether a neighbour of the path's end is one move farther from the goal, rather than closer.
bool Climb::leads_away(Search& search, const Board& board) const {
    if (path_.empty()) return true;
    const auto closer = static_cast<unsigned>(path_.size()) - 1;
    const std::optional<unsigned> distance = search.distance(board, {closer, closer});
    if (!distance) throw out_of_time();
    return *distance > closer;
}

/// Where a walk can go on to also depends on how it came.
std::string Climb::key_on_path(const Board& board, std::size_t depth, Move last) const {
    return walks_ ? key_of(board) + letter(last) + std::to_string(depth) : key_of(board);
}

}  // namespace slidetb::core
