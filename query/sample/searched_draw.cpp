#include "query/sample/searched_draw.hpp"

#include <cmath>

#include "query/sample/reach.hpp"
#include "query/search/exact/tile_distance.hpp"

namespace slidetb::core {
namespace {

/// No count of paths that are longer would be of use.
constexpr unsigned longest_counted = 100;

struct Limit {
    Shape shape;  // upright
    unsigned distance;
};

/// For ordinary goals and single-tile moves. Past these, a board takes many seconds: too few are so
/// far, or each search is too long.
constexpr std::array<Limit, 11> limits{{{{2, 2}, 6},
                                        {{3, 2}, 21},
                                        {{4, 2}, 34},
                                        {{3, 3}, 29},
                                        {{5, 2}, 48},
                                        {{6, 2}, 56},
                                        {{7, 2}, 50},
                                        {{8, 2}, 50},
                                        {{4, 3}, 46},
                                        {{5, 3}, 56},
                                        {{4, 4}, 68}}};
constexpr unsigned limit_on_other_shapes = 45;
constexpr unsigned limit_on_other_goals = 30;

double count_boards(const Colouring& target) {
    double boards = target.is_ordinary() ? 0.5 : 1;
    std::array<unsigned, Shape::max_cells> seen{};
    for (Cell cell = 0; cell < target.shape().cells(); ++cell) {
        boards = boards * (cell + 1) / ++seen[target.example()[cell]];
    }
    return boards;
}

double count_paths(const Colouring& target, Metric metric, Distances lengths) {
    const std::uint64_t count =
        lengths.most > longest_counted ? UINT64_MAX : Paths(target, metric, lengths).size();
    return count == UINT64_MAX ? std::numeric_limits<double>::infinity()
                               : static_cast<double>(count);
}

}  // namespace

bool SearchedDraw::is_near(const GoalTables& goal, Distances wanted) {
    const Colouring target = goal.map().target();
    return wanted.most <= (has_runs(goal.metric()) ? 12 : limit_on_other_shapes) &&
           count_paths(target, goal.metric(), wanted) < count_boards(target);
}

SearchedDraw::SearchedDraw(SolverState& solver, const GoalTables& goal,
                           std::optional<Distances> wanted, bool unique, std::uint64_t seed)
    : solver_(solver),
      goal_(goal),
      target_(goal.map().target()),
      settings_{.metric = goal.metric()},
      guide_(guide_for(goal, Method::automatic)),
      random_(seed) {
    const std::optional<unsigned> greatest = greatest_distance();
    if (!wanted && !greatest) {
        throw goal.missing(target_.is_ordinary() ? TableKind::moves : TableKind::distances);
    }
    wanted_ = wanted ? *wanted : Distances{*greatest, *greatest};
    if (greatest && wanted_.least > *greatest) {
        throw beyond_all_boards(goal.goal().shape(), *greatest);
    }
    require_within_reach(goal.goal(), wanted_.least);
    wanted_.most = std::min(wanted_.most, greatest.value_or(wanted_.most));

    const double paths = count_paths(target_, goal.metric(), wanted_);
    const bool near = paths < count_boards(target_) || (!greatest && target_.shape().cells() > 16);
    const unsigned most = greatest.value_or(limit());
    if ((near ? wanted_.most : wanted_.least) > most || (near && std::isinf(paths))) {
        throw Error(
            Code::invalid,
            formatted("on {}, boards can be drawn uniformly only up to {} moves from this goal",
                      goal.goal().shape(), std::min(most, wanted_.most - 1)),
            Remedy::draw_directly);
    }
    if (!near) return;

    paths_.emplace(target_, goal.metric(), wanted_);
    settings_.order = all_moves;
    constexpr double most_to_list = 1 << 26;
    if (unique && paths <= most_to_list &&
        (target_.is_ordinary() || !is_arrangement(goal.goal().example().tiles()))) {
        tried_.resize(static_cast<std::size_t>(paths));
    }
}

/// It is known where a goal has its own distance table.
std::optional<unsigned> SearchedDraw::greatest_distance() {
    const auto* tables = std::get_if<const DistanceTables*>(&guide_);
    if (tables == nullptr) return std::nullopt;
    const GoalColours colours = GoalColours::of(target_);
    Deadline deadline(solver_.settings, solver_.settings.goal, goal_.goal().shape(), nullptr);
    if (colours.boards() <= DistanceTables::quick_boards) {
        (*tables)->make(colours, goal_.metric(), solver_.workers, deadline);
    }
    const auto own = (*tables)->own(colours);
    if (!own) return std::nullopt;
    return static_cast<unsigned>(own->counts().size()) - 1;
}

unsigned SearchedDraw::limit() const {
    const Shape shape = target_.shape();
    const bool runs = has_runs(goal_.metric());
    if (runs && shape == Shape{4, 4} && std::holds_alternative<const ColourTables*>(guide_)) {
        return 35;
    }
    const bool is_plain = target_.is_ordinary() && !runs;
    for (const Limit& listed : limits) {
        if (is_plain && listed.shape == shape) return listed.distance;
    }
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
        if (batch.empty()) return std::nullopt;
        solver_.workers.for_each(
            batch.size(), [&](std::size_t i) { batch[i].is_kept = is_right(batch[i], deadline); });
        if (deadline.passed()) throw out_of_time();
        for (const Candidate& one : batch) {
            if (one.is_kept) kept_.push_back(one.board);
        }
    }
    const Board board = kept_.front();
    kept_.pop_front();
    return board;
}

std::optional<SearchedDraw::Candidate> SearchedDraw::candidate() {
    if (!tried_.empty() && candidates_ == tried_.size()) return std::nullopt;
    ++candidates_;
    if (!paths_) return Candidate{{}, any_board(goal_.goal(), random_)};

    std::uint64_t number = random_.below(paths_->size());
    if (!tried_.empty()) {
        while (tried_[static_cast<std::size_t>(number)]) number = random_.below(paths_->size());
        tried_[static_cast<std::size_t>(number)] = true;
    }
    Paths::Numbered path = (*paths_)[number];
    Board end = path.start;
    for (const Run run : path.runs) end.play(run);
    return Candidate{std::move(path), in_any_order(end)};
}

/// The user's board, with the tiles of each colour shuffled among themselves.
Board SearchedDraw::in_any_order(const Board& framed) {
    const Board board = goal_.map().from_frame(framed);
    if (target_.is_ordinary()) return board;
    std::vector<Tile> tiles(board.tiles().begin(), board.tiles().end());
    std::erase(tiles, 0);
    random_.shuffle(tiles);
    Board shuffled;
    shuffled.assign(board.shape(), [&](Cell cell) {
        if (cell == board.blank()) return Tile{0};
        const auto alike = std::ranges::find(tiles, goal_.goal().colour(board[cell]),
                                             [&](Tile tile) { return goal_.goal().colour(tile); });
        const Tile tile = *alike;
        tiles.erase(alike);
        return tile;
    });
    return shuffled;
}

bool SearchedDraw::is_right(const Candidate& candidate, Deadline& deadline) {
    const auto solve = [&](const Board& board, unsigned most) {
        // Starting on tables, and reading a move table, take longer than a short search.
        const bool is_short = target_.is_ordinary() && !has_runs(goal_.metric()) &&
                              (most <= 24 || std::holds_alternative<const Walker*>(guide_));
        return Search(goal_, is_short ? Guide() : guide_, settings_, solver_.workers, deadline,
                      all_moves)
            .ida_star(board, {0, most}, deadline);
    };
    if (!paths_) {
        const Board board = goal_.map().to_frame(candidate.board.tiles());
        const bool has_parity =
            wanted_.least < wanted_.most || stride_of(target_, goal_.metric()) == 1 ||
            goal_.frame().odd_distance(board.blank()) == (wanted_.least % 2 == 1);
        if (!has_parity || TileDistance(target_, goal_.metric(), board).value() > wanted_.most) {
            return false;
        }
        const Found found = solve(board, wanted_.most);
        return found.path && found.lower_bound >= wanted_.least;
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
