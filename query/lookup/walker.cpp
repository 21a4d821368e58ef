#include "query/lookup/walker.hpp"

namespace slidetb::core {
namespace {

/// One way from a board towards the goal.
struct Lane {
    static constexpr std::uint8_t nothing_stored = 0;

    Rank rank = 0;
    const Leg* leg = nullptr;                     // its last, whose rotations are still to be made
    const std::uint8_t* entry = &nothing_stored;  // its byte
    std::uint8_t shift = 0;                       // and its place in that
    bool wins_ties = false;
    unsigned length = 0;
    Walk* walk = nullptr;
    PackedMoves moves;

    void start(Walk& from, bool first) {
        rank = from.from.rank;
        wins_ties = first;
        length = 0;
        walk = &from;
        moves.clear();
    }

    /// Returns false once it has reached the goal, or gone too far.
    bool take(const Leg& next, unsigned farthest) {
        leg = &next;
        length += next.length;
        if (rank == next.home) {
            arrive();
            return false;
        }
        return moves.append(next.slides, next.count) && length < farthest;
    }

    void arrive() {
        if (length - leg->spare >= walk->length + (wins_ties ? 1 : 0)) return;
        walk->moves = moves;
        const bool fits = walk->moves.append(leg->slides, leg->count - leg->spare);
        walk->length = fits ? length - leg->spare : Leg::illegal;
    }
};

void find_ranks(std::span<Lane> lanes, unsigned rotations) {
    for (unsigned i = 0; i < rotations; ++i) {
        for (Lane& lane : lanes) lane.rank = lane.leg->rotations[i](lane.rank);
    }
}

void fetch_entries(std::span<Lane> lanes, const Stream::Fetcher fetch) {
    for (Lane& lane : lanes) {
        const std::uint64_t number = lane.leg->row + lane.rank / 2;
        lane.shift = 2 * (number % 4);
        lane.entry = fetch(number / 4);
    }
}

/// Moves those that go on to the front, and returns their number.
std::size_t take_legs(std::span<Lane> lanes, unsigned farthest) {
    auto end = lanes.end();
    for (auto lane = lanes.begin(); lane != end;) {
        if (lane->take((*lane->leg->next)[*lane->entry >> lane->shift & 3U], farthest)) {
            ++lane;
        } else {
            *lane = *--end;
        }
    }
    return static_cast<std::size_t>(end - lanes.begin());
}

/// Each read of a walk waits for the one before. So many walks go on at once, a lane each, and a
/// round is three short loops, in which the lanes' waits overlap. A walk that does not reach the
/// goal gets the length `Leg::illegal`.
void walk_in_lanes(const MoveTable& table, const Legs& legs, std::span<Walk> walks) {
    constexpr std::size_t most_lanes = 128;
    const unsigned farthest = table.header().max_depth();
    std::vector<Lane> lanes(std::min(2 * walks.size(), most_lanes + 1));
    std::size_t busy = 0;
    for (auto walk = walks.begin(); walk != walks.end() || busy > 0;) {
        for (; walk != walks.end() && busy < most_lanes; ++walk) {
            walk->moves.clear();
            walk->length = walk->from == table.index().goal() ? 0 : Leg::illegal;
            if (walk->length == 0) continue;
            const std::span<const Leg> starts = legs.starts(walk->from.blank);
            for (const Leg& leg : starts) {
                lanes[busy].start(*walk, &leg == starts.data());
                if (lanes[busy].take(leg, farthest)) ++busy;
            }
        }
        const std::span going(lanes.data(), busy);
        find_ranks(going, legs.rotations());
        if (table.index().stored_entries() > 0) {  // 2x2 has only corners
            fetch_entries(going, Stream::Fetcher(table.digits()));
        }
        busy = take_legs(going, farthest);
    }
}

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
        walk_in_lanes(table_, legs_, walks);
        for (const Walk& walk : walks) arrived &= walk.length <= table_.header().max_depth();
    }
    if (!arrived) throw table_.database().damaged("its moves do not lead to the goal");
}

}  // namespace slidetb::core
