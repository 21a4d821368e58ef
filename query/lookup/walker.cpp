#include "query/lookup/walker.hpp"

namespace slidetb::core {
namespace {

/// One way from a board towards the goal.
template <class Moves>
struct Lane {
    static constexpr std::uint8_t nothing_stored = 0;

    Rank rank = 0;
    const Leg* leg = nullptr;                     // its last, whose rotations are made a step later
    const std::uint8_t* entry = &nothing_stored;  // its byte
    std::uint8_t shift = 0;                       // and its place in that
    bool wins_ties = false;
    unsigned length = 0;
    Walk<Moves>* walk = nullptr;
    [[no_unique_address]] Moves moves;

    void start(Walk<Moves>& whose, bool is_first) {
        rank = whose.from.rank;
        wins_ties = is_first;
        length = 0;
        walk = &whose;
        moves.clear();
    }

    /// Returns false once it has reached the goal, or gone too far.
    bool take(const Leg& next, unsigned farthest) {
        leg = &next;
        length += next.length;
        if (rank != next.home) return moves.append(next.slides, next.count) && length < farthest;
        arrive(length - next.spare, next.slides, next.count - next.spare);
        return false;
    }

    /// Returns false if the memo has the rest of its way.
    bool consult(const SolutionMemo& memo) const {
        const std::uint64_t rest = memo.recall({leg->blank, rank});
        if (rest == 0) return true;
        const unsigned count = PackedMoves::size_of(rest);
        arrive(length + count, rest, count);
        return false;
    }

    void arrive(unsigned total, std::uint64_t last_slides, unsigned count) const {
        if (total >= walk->length + (wins_ties ? 1 : 0)) return;
        walk->moves = moves;
        const std::uint64_t kept = last_slides & ~(~std::uint64_t{0} << 2 * count);
        walk->length = walk->moves.append(kept, count) ? total : Leg::illegal;
    }
};

/// Gives the lanes that go on, which it moves to the front.
template <class Lane, class GoesOn>
std::span<Lane> keep_if(std::span<Lane> lanes, GoesOn goes_on) {
    auto end = lanes.end();
    for (auto lane = lanes.begin(); lane != end;) {
        if (goes_on(*lane)) {
            ++lane;
        } else {
            *lane = *--end;
        }
    }
    return {lanes.begin(), end};
}

/// Returns the end of the lanes that it has taken, which are at most two.
template <class Moves>
Lane<Moves>* start(Walk<Moves>& walk, const MoveTable& table, const Legs& legs, Lane<Moves>* lane) {
    walk.moves.clear();
    walk.length = walk.from == table.index().goal() ? 0 : Leg::illegal;
    if (walk.length == 0) return lane;
    const std::span<const Leg> starts = legs.starts(walk.from.blank);
    for (const Leg& leg : starts) {
        lane->start(walk, &leg == starts.data());
        if (lane->take(leg, table.header().max_depth())) ++lane;
    }
    return lane;
}

template <class Lane>
void find_ranks(std::span<Lane> lanes, unsigned rotations) {
    for (unsigned i = 0; i < rotations; ++i) {
        for (Lane& lane : lanes) lane.rank = lane.leg->rotations[i](lane.rank);
    }
}

template <class Lane>
void fetch_entries(std::span<Lane> lanes, const MoveTable& table) {
    if (table.index().stored_entries() == 0) return;  // 2x2 has only corners
    const Stream::Fetcher fetch(table.digits());
    for (Lane& lane : lanes) {
        const std::uint64_t number = lane.leg->row + lane.rank / 2;
        lane.shift = 2 * (number % 4);
        lane.entry = fetch(number / 4);
    }
}

/// Each read of a walk waits for the one before. So many walks go on at once, a lane each, and a
/// round is a few short loops, in which the lanes' waits overlap. A walk that does not reach the
/// goal gets the length `Leg::illegal`. The memo may be null.
template <class Moves>
void walk_in_lanes(const MoveTable& table, const Legs& legs, const SolutionMemo* memo,
                   std::span<Walk<Moves>> walks) {
    using Lane = Lane<Moves>;
    constexpr std::size_t most_lanes = 128;
    constexpr unsigned rounds_to_consult = 4;  // since that costs about as much as a round
    const auto follow_entry = [farthest = table.header().max_depth()](Lane& lane) {
        return lane.take((*lane.leg->next)[*lane.entry >> lane.shift & 3U], farthest);
    };
    std::vector<Lane> room(std::min(2 * walks.size(), most_lanes + 1));
    std::span lanes(room.data(), 0);
    auto next = walks.begin();
    for (unsigned round = 1; next != walks.end() || !lanes.empty(); ++round) {
        while (next != walks.end() && lanes.size() < most_lanes) {
            lanes = {room.data(), start(*next++, table, legs, room.data() + lanes.size())};
        }
        find_ranks(lanes, legs.rotations());
        if (memo != nullptr && round % rounds_to_consult == 0) {
            for (const Lane& lane : lanes) memo->prefetch({lane.leg->blank, lane.rank});
            lanes = keep_if(lanes, [&](const Lane& lane) { return lane.consult(*memo); });
        }
        fetch_entries(lanes, table);
        lanes = keep_if(lanes, follow_entry);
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

template <class Moves>
void Walker::walk(std::span<Walk<Moves>> walks) const {
    const bool has_memo = memo_.serves(walks.size());
    if (memo_.has_all()) {
        for (Walk<Moves>& walk : walks) {
            const std::uint64_t word = memo_.recall(walk.from);
            walk.moves.assign(word);
            walk.length = PackedMoves::size_of(word);
        }
        return;
    }
    walk_in_lanes(table_, legs_, has_memo ? &memo_ : nullptr, walks);
    const auto is_lost = [&](const Walk<Moves>& walk) {
        return walk.length > table_.header().max_depth();
    };
    if (std::ranges::any_of(walks, is_lost)) {
        throw table_.database().damaged("its moves do not lead to the goal");
    }
}

template void Walker::walk(std::span<Walk<PackedMoves>> walks) const;
template void Walker::walk(std::span<Walk<NoMoves>> walks) const;

}  // namespace slidetb::core
