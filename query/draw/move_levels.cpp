#include "query/draw/move_levels.hpp"

#include "query/draw/path_deck.hpp"

namespace slidetb::core {
namespace {

/// Near the goal of a large table, a board at random would take thousands of tries.
class NearDraw final : public BoardSource {
public:
    NearDraw(const GoalTables& goal, Distances wanted, bool unique, std::uint64_t seed)
        : goal_(goal), random_(seed), deck_(goal.map(), wanted, unique) {}

    std::uint64_t population() const override { return deck_.population(); }

    std::optional<Board> next() override {
        while (const std::optional<Paths::Numbered> path = deck_.deal(random_)) {
            if (undoes_first_solution(*path)) return goal_.map().from_frame(path->end());
        }
        return std::nullopt;
    }

private:
    bool undoes_first_solution(const Paths::Numbered& path) const {
        const MoveIndex& index = goal_.walker().table().index();
        MoveIndex::Entry entry = index.goal();
        for (unsigned made = 0; const Run run : path.runs) {
            for (unsigned i = 0; i < run.tiles; ++i) entry = index.after(entry, run.move);
            const std::optional<Run> first = first_move_to(made++, entry);
            if (!first || first->move != opposite(run.move) || first->tiles != run.tiles) {
                return false;
            }
        }
        return true;
    }

    /// The first move, in the user's order of letters, that leads to a board at this distance.
    /// Nothing if one leads closer.
    std::optional<Run> first_move_to(unsigned distance, MoveIndex::Entry from) const {
        const MoveOrder framed = goal_.map().moves_to_frame(all_moves);
        std::optional<Run> first;
        const auto consider = [&](Run run, Cell /*end*/, MoveIndex::Entry next) {
            const Move move = framed[code(run.move)];
            const unsigned left = goal_.walker().distance(next);
            // A run is followed by one along the other axis, and u and d come before l and r.
            const bool is_earlier = !first || (first->move == move && vertical(run.move));
            if (left == distance && is_earlier) first = {move, run.tiles};
            return left >= distance;
        };
        return goal_.for_each_next(from, consider) ? first : std::nullopt;
    }

    const GoalTables& goal_;
    SeededRandom random_;
    PathDeck deck_;
};

}  // namespace

std::unique_ptr<BoardSource> MoveLevels::source(std::optional<Distances> wanted, bool unique,
                                                SeededRandom& random) {
    const Frame& frame = table_.header().frame;
    const unsigned farthest_near =
        std::min(has_runs(frame.metric) ? 12U : 45U, table_.header().max_depth());
    if (frame.shape.cells() > 9 && wanted && wanted->most <= farthest_near &&
        Paths(goal_.map().target(), frame.metric, *wanted).size() < table_.index().size()) {
        return std::make_unique<NearDraw>(goal_, *wanted, unique, random.below(UINT64_MAX));
    }
    return std::make_unique<TableDraw>(*this, goal_.map(), wanted, random);
}

/// Many candidates are walked at once, but only those up to the first that is right are used up. So
/// their number is no part of what a seed gives.
Board MoveLevels::any_at(unsigned distance, SeededRandom& random) {
    // A distance that is not rare turns up once in 10,000 tries, so an intact table never needs
    // these.
    constexpr std::size_t most_tries = 1'000'000;
    const std::uint64_t odds =
        rare_.lists(distance) ? 1 : table_.index().size() / counts()[distance];
    walks_.resize(
        static_cast<std::size_t>(std::clamp<std::uint64_t>(odds / 4, 1, Walker::lot / 2)));
    for (std::size_t tries = 0; tries < most_tries; tries += walks_.size()) {
        const std::optional<SeededRandom> before =
            walks_.size() > 1 ? std::optional(random) : std::nullopt;
        for (Walk<NoMoves>& walk : walks_) walk.from = candidate(distance, random);
        goal_.walker().walk(std::span(walks_));
        const auto found = std::ranges::find(walks_, distance, &Walk<NoMoves>::length);
        if (found == walks_.end()) continue;
        if (before) {
            random = *before;
            for (auto used = walks_.begin(); used <= found; ++used) candidate(distance, random);
        }
        return table_.index().board(found->from);
    }
    throw table_.database().damaged("its counts do not match its moves");
}

/// A board that may be at the distance.
MoveIndex::Entry MoveLevels::candidate(unsigned distance, SeededRandom& random) const {
    const MoveIndex& index = table_.index();
    if (rare_.lists(distance)) {
        return index.entry(rare_.number(distance, random.below(counts()[distance])));
    }
    const Frame& frame = table_.header().frame;
    while (true) {
        const std::uint64_t number = random.below(index.size());
        const unsigned parity =
            frame.odd_distance(static_cast<Cell>(number / index.row_size())) ? 1 : 0;
        if ((distance + parity) % stride(frame.metric) == 0) return index.entry(number);
    }
}

}  // namespace slidetb::core
