#include "query/lookup/walker.hpp"

#include "common/system/avx2.hpp"

namespace slidetb::core {
namespace {

/// Each read of a walk waits for the one before. So many walks go on at once, a lane each: in a
/// round, every lane asks memory for its entry, and then makes the leg that this chooses.
class Lanes {
public:
    Lanes(const MoveTable& table, const Legs& legs, std::size_t walks)
        : legs_(legs),
          fetch_(table.digits()),
          goal_(table.index().goal()),
          farthest_(table.header().max_depth()) {
        lanes_.reserve(std::min(2 * walks, most_lanes + 1));
    }

    /// A walk that does not reach the goal gets the length `Leg::illegal`.
    void run(std::span<Walk> walks) {
        for (auto next = walks.begin(); next != walks.end() || !lanes_.empty();) {
            while (next != walks.end() && lanes_.size() < most_lanes) start(*next++);
            make_round();
        }
    }

private:
    static constexpr std::size_t most_lanes = 128;
    static constexpr std::uint8_t nothing_stored = 0;

    struct Lane {
        Walk* walk;
        bool wins_ties;
        Rank rank;
        const Leg* leg = nullptr;             // its last, whose rotations come in the next round
        const std::uint8_t* entry = nullptr;  // its byte
        unsigned shift = 0;                   // and its place in that
        unsigned length = 0;
        PackedMoves moves{};
    };

    void make_round() {
        // Each step waits for a cache, and the lanes' waits overlap best in short loops.
        for (unsigned i = 0; i < legs_.rotations(); ++i) {
            for (Lane& lane : lanes_) lane.rank = (*lane.leg->rotations[i])(lane.rank);
        }
        for (Lane& lane : lanes_) fetch(lane);
        auto end = lanes_.end();
        for (auto lane = lanes_.begin(); lane != end;) {
            if (advance(*lane, lane->leg->next->legs[*lane->entry >> lane->shift & 3U])) {
                ++lane;
            } else {
                *lane = *--end;
            }
        }
        lanes_.erase(end, lanes_.end());
    }

    void start(Walk& walk) {
        walk.moves.clear();
        walk.length = walk.from == goal_ ? 0 : Leg::illegal;
        if (walk.length == 0) return;
        const std::span<const Leg> starts = legs_.starts(walk.from.blank);
        for (const Leg& leg : starts) {
            lanes_.push_back({&walk, &leg == starts.data(), walk.from.rank});
            if (!advance(lanes_.back(), leg)) lanes_.pop_back();
        }
    }

    /// Returns false once the lane has reached the goal, or gone too far.
    bool advance(Lane& lane, const Leg& leg) const {
        if (lane.rank == leg.home) {
            arrive(lane, leg);
            return false;
        }
        lane.length += leg.length;
        lane.moves.append(leg.slides, leg.count);
        lane.leg = &leg;
        return lane.length < farthest_ && lane.moves.size() < PackedMoves::capacity;
    }

    void fetch(Lane& lane) const {
        const std::optional<std::uint64_t> row = lane.leg->next->row;
        const std::uint64_t number = row.value_or(0) + lane.rank / 2;
        lane.entry = row ? fetch_(number / 4) : &nothing_stored;
        lane.shift = 2 * (number % 4);
    }

    static void arrive(const Lane& lane, const Leg& leg) {
        Walk& walk = *lane.walk;
        const unsigned length = lane.length + leg.length - leg.spare;
        if (length >= walk.length + (lane.wins_ties ? 1 : 0)) return;
        walk.length = length;
        walk.moves = lane.moves;
        walk.moves.append(leg.slides, leg.count - leg.spare);
    }

    const Legs& legs_;
    Stream::Fetcher fetch_;
    MoveIndex::Entry goal_;
    unsigned farthest_;
    std::vector<Lane> lanes_;
};

}  // namespace

std::shared_ptr<const Walker> Walker::open(const Database& database, const Frame& frame,
                                           BlockCache& cache) {
    const TableHeader& header = *std::ranges::find_if(
        database.tables(),
        [&](const TableHeader& table) { return table.frame == frame && table.kind() == kind; });
    return std::make_shared<Walker>(database, header, cache);
}

void Walker::walk(std::span<Walk> walks) const {
    bool arrived = true;
    if (memo_.serves(walks.size())) {
        for (Walk& walk : walks) {
            arrived &= memo_.recall(walk.from, walk.moves);
            walk.length = walk.moves.size();
        }
    } else {
        with_avx2([&] { Lanes(table_, legs_, walks.size()).run(walks); });
        for (const Walk& walk : walks) arrived &= walk.length <= table_.header().max_depth();
    }
    if (!arrived) throw table_.database().damaged("its moves do not lead to the goal");
}

}  // namespace slidetb::core
