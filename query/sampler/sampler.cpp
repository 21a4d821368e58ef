#include "slidetb/sampler.hpp"

#include "common/text/formatted.hpp"
#include "query/draw/move_levels.hpp"
#include "query/sampler/distance_levels.hpp"
#include "query/sampler/random_walk.hpp"
#include "query/sampler/searched_draw.hpp"
#include "slidetb/reader.hpp"

namespace slidetb {
namespace core {
namespace {

/// A caller may have to hold unique boards until it has all of them.
constexpr std::uint64_t most_unique_cells = 100'000'000;
constexpr unsigned most_balanced = 10'000;

/// `at` is the distance that they share, in a balanced draw.
Error too_few(std::uint64_t boards, std::optional<unsigned> at) {
    const std::string lack = boards == 0   ? "there is no such board"
                             : boards == 1 ? "there is only 1 such board"
                                           : formatted("there are only {} such boards", boards);
    return {Code::invalid, at ? formatted("{} at distance {}", lack, *at) : lack};
}

/// It suggests generating a table only if that one would have every distance.
Error farthest_unknown(const GoalTables& goal) {
    if (goal.goal().is_ordinary()) return goal.missing(TableKind::moves);
    const double boards = count_orders(goal.map().target().example().tiles());
    if (boards <= GoalColours::most_without_budget) return goal.missing(TableKind::distances);
    return {Code::missing,
            formatted("the greatest distance needs a table of all of this goal's {:.2g} boards",
                      boards)};
}

void require_sound(const Draw& draw) {
    const auto require = [](bool holds, const std::string& otherwise) {
        if (!holds) throw Error(Code::invalid, otherwise);
    };
    require(!draw.walk || (!draw.distances && !draw.farthest), "a walk has no set distance");
    require(draw.walk.value_or(0) <= max_moves,
            formatted("a walk has at most {} moves", max_moves));
    require(draw.unique <= most_unique_cells / draw.shape.cells(),
            formatted("at most {} boards of {} can be kept unique",
                      most_unique_cells / draw.shape.cells(), draw.shape));
    require((draw.distances && !draw.farthest) || (!draw.direct && !draw.balanced),
            "a direct or a balanced draw needs its distances");
    if (!draw.distances) return;
    require_in_order(*draw.distances);
    if (!draw.balanced) return;
    const std::uint64_t distances = std::uint64_t{draw.distances->most} - draw.distances->least + 1;
    const std::uint64_t boards = draw.unique > 0 ? draw.unique : draw.count.value_or(distances);
    require(distances <= most_balanced,
            formatted("a balanced draw has at most {} distances", most_balanced));
    require(boards >= distances,
            formatted("a balanced draw of {0} distances needs at least {0} boards, not {1}",
                      distances, boards));
}

class AnyBoard final : public BoardSource {
public:
    AnyBoard(const Colouring& goal, SeededRandom& random) : goal_(goal), random_(random) {
        // Unless a swap of two tiles can be mended, only half of the orders are solvable.
        Board swapped = goal.example();
        const Cell blank = swapped.blank();
        for (const Cell cell : {blank + 1, blank + 2, blank}) {
            swapped.slide(cell % goal.shape().cells());
        }
        const double boards = count_orders(swapped.tiles()) / (solvable(swapped, goal) ? 1 : 2);
        if (boards < 0x1p44) population_ = static_cast<std::uint64_t>(boards);
    }

    std::uint64_t population() const override { return population_; }
    std::optional<Board> next() override { return any_board(goal_, random_); }

private:
    std::uint64_t population_ = UINT64_MAX;
    const Colouring& goal_;
    SeededRandom& random_;
};

}  // namespace

/// Chooses how a Sampler draws, and keeps its boards unique.
class SamplerState {
public:
    SamplerState(std::shared_ptr<SolverState> solver, const Draw& draw)
        : solver_(std::move(solver)),
          goal_(solver_->goal(draw.shape)),
          unique_(draw.unique > 0),
          random_(draw.seed) {
        require_sound(draw);
        const Distances all = draw.distances.value_or(Distances{});
        const unsigned count = draw.balanced ? all.most - all.least + 1 : 1;
        for (unsigned i = 0; i < count; ++i) {
            Draw own = draw;
            if (draw.balanced) own.distances = {all.least + i, all.least + i};
            const Share& share = shares_.emplace_back(Share{
                source_for(own), draw.balanced ? std::optional(all.least + i) : std::nullopt});
            const std::uint64_t population = share.source->population();
            if ((draw.unique + count - 1 - i) / count > population) {
                throw too_few(population, share.distance);
            }
        }
    }

    Board next() {
        Share& share = shares_[static_cast<std::size_t>(turn_++ % shares_.size())];
        Task repeats(*solver_, goal_);  // which have one time limit between them
        while (share.drawn < share.source->population()) {
            const std::optional<Board> board = share.source->next();
            if (!board) break;
            if (!unique_ || drawn_.insert(BoardSet::key_of(*board))) {
                share.drawn += unique_ ? 1 : 0;
                return *board;
            }
            if (repeats.deadline().passed()) throw out_of_time();
        }
        throw too_few(share.drawn, share.distance);
    }

private:
    struct Share {
        std::unique_ptr<BoardSource> source;
        std::optional<unsigned> distance;  // if it is balanced
        std::uint64_t drawn = 0;           // if they are to be unique
    };

    std::unique_ptr<BoardSource> source_for(const Draw& draw) {
        const std::optional<Distances> wanted = draw.farthest ? std::nullopt : draw.distances;
        const bool has_distance = wanted || draw.farthest;
        if (has_distance && !distances_) distances_ = DistanceLevels::find(*solver_, goal_);
        if (distances_) {
            return std::make_unique<TableDraw>(*distances_, goal_.map(), wanted, random_);
        }
        if (draw.walk || draw.direct) {
            return std::make_unique<RandomWalk>(*solver_, goal_, draw, random_, drawn_);
        }
        if (!has_distance) return std::make_unique<AnyBoard>(goal_.goal(), random_);
        if (goal_.find_walker() != nullptr) {
            if (!moves_) moves_.emplace(goal_);
            return moves_->source(wanted, unique_, random_);
        }
        if (!wanted) throw farthest_unknown(goal_);
        return std::make_unique<SearchedDraw>(*solver_, goal_, *wanted, unique_,
                                              random_.below(UINT64_MAX));
    }

    std::shared_ptr<SolverState> solver_;
    const GoalTables& goal_;
    bool unique_;
    SeededRandom random_;
    std::optional<MoveLevels> moves_;
    std::unique_ptr<DistanceLevels> distances_;
    BoardSet drawn_;             // if they are to be unique
    std::vector<Share> shares_;  // which take turns
    std::uint64_t turn_ = 0;
};

}  // namespace core

Sampler::Sampler(const Solver& solver, const Draw& draw)
    : state_(std::make_shared<core::SamplerState>(solver.state_, draw)) {}

Board Sampler::next() try { return copy_of(state_->next()); } catch (const std::bad_alloc&) {
    throw Error(Error::Code::gave_up, "out of memory");
}

Board Tablebase::random(unsigned rows, unsigned columns, std::uint64_t seed,
                        std::optional<Distances> distances, const Settings& settings) const {
    return Sampler(Solver(*this, settings), {{rows, columns}, seed, distances}).next();
}

}  // namespace slidetb
