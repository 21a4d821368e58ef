#include "slidetb/sampler.hpp"

#include "common/text/formatted.hpp"
#include "query/sample/random_walk.hpp"
#include "query/sample/searched_draw.hpp"
#include "query/sample/table_draw.hpp"
#include "slidetb/reader.hpp"

namespace slidetb {
namespace core {
namespace {

/// A caller may have to hold unique boards until it has all of them.
constexpr std::uint64_t most_unique_cells = 100'000'000;
constexpr unsigned most_balanced = 10'000;

Error too_few(std::uint64_t boards) {
    return {Code::invalid, boards == 0 ? "there is no such board"
                                       : formatted("there are only {} such boards", boards)};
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
    require(draw.distances->least <= draw.distances->most, "there is no such board");
    require(!draw.balanced || draw.distances->most - draw.distances->least < most_balanced,
            formatted("a balanced draw has at most {} distances", most_balanced));
}

class AnyBoard final : public BoardSource {
public:
    AnyBoard(const Colouring& goal, SeededRandom& random) : goal_(goal), random_(random) {}

    std::uint64_t population() const override {
        if (goal_.shape().cells() > max_ranked) return UINT64_MAX;
        const std::uint64_t arrangements = factorial(goal_.shape().cells());
        if (goal_.is_ordinary()) return arrangements / 2;
        if (!is_arrangement(goal_.example().tiles())) {
            return arrangements / static_cast<std::uint64_t>(count_numberings(goal_));
        }
        // With only two free cells, the blank may still mend the parity.
        const Board swapped = with_a_swap();
        return solvable(swapped, goal_) ? arrangements : arrangements / 2;
    }

    std::optional<Board> next() override { return any_board(goal_, random_); }

private:
    Board with_a_swap() const {
        Board board = goal_.example();
        const Cell blank = board.blank();
        for (const Cell cell : {blank + 1, blank + 2, blank}) {
            board.slide(cell % board.shape().cells());
        }
        return board;
    }

    const Colouring& goal_;
    SeededRandom& random_;
};

}  // namespace

Board any_board(const Colouring& goal, SeededRandom& random) {
    std::vector<Tile> tiles = copy_of(goal.example()).cells;
    std::ranges::sort(tiles);
    while (true) {
        random.shuffle(tiles);
        Board board;
        board.assign(goal.shape(), [&](Cell cell) { return tiles[cell]; });
        if (solvable(board, goal)) return board;
    }
}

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
            std::unique_ptr<BoardSource> source = source_for(own);
            const std::uint64_t population = source->population();
            shares_.push_back({std::move(source), population});
            if ((draw.unique + count - 1 - i) / count > population) throw too_few(population);
        }
    }

    Board next() {
        Share& share = shares_[static_cast<std::size_t>(turn_++ % shares_.size())];
        while (share.drawn < share.population) {
            const std::optional<Board> board = share.source->next();
            if (!board) break;
            if (unique_ && !drawn_.insert(BoardSet::key_of(*board))) continue;
            share.drawn += unique_ ? 1 : 0;
            return *board;
        }
        throw too_few(share.drawn);
    }

private:
    struct Share {
        std::unique_ptr<BoardSource> source;
        std::uint64_t population;
        std::uint64_t drawn = 0;  // if they are to be unique
    };

    std::unique_ptr<BoardSource> source_for(const Draw& draw) {
        const std::optional<Distances> wanted = draw.farthest ? std::nullopt : draw.distances;
        if (draw.walk || draw.direct) {
            return std::make_unique<RandomWalk>(*solver_, goal_, draw, random_, drawn_);
        }
        if (!wanted && !draw.farthest) return std::make_unique<AnyBoard>(goal_.goal(), random_);

        // A move table would be asked for thousands of boards, to find one that is near.
        const std::optional<Lookup> lookup = goal_.find_lookup();
        if (lookup &&
            (draw.shape.cells() <= 9 || !wanted || !SearchedDraw::is_near(goal_, *wanted))) {
            return std::make_unique<TableDraw>(*lookup, wanted, random_);
        }
        return std::make_unique<SearchedDraw>(*solver_, goal_, wanted, unique_,
                                              random_.below(UINT64_MAX));
    }

    std::shared_ptr<SolverState> solver_;
    const GoalTables& goal_;
    bool unique_;
    SeededRandom random_;
    BoardSet drawn_;             // if they are to be unique
    std::vector<Share> shares_;  // which take turns
    std::uint64_t turn_ = 0;
};

}  // namespace core

Sampler::Sampler(const Solver& solver, const Draw& draw)
    : state_(std::make_shared<core::SamplerState>(solver.state_, draw)) {}

Board Sampler::next() {
    return copy_of(state_->next());
}

Board Tablebase::random(unsigned rows, unsigned columns, std::uint64_t seed,
                        std::optional<Distances> distances, const Settings& settings) const {
    return Sampler(Solver(*this, settings), {{rows, columns}, seed, distances}).next();
}

}  // namespace slidetb
