#pragma once

#include <utility>

#include "query/search/exact/estimate.hpp"
#include "query/search/exact/partition_set.hpp"

namespace slidetb::core {

/// An Estimate from pattern tables: the highest sum of a partition's values.
///
/// A slide changes each sum by one. Down, it keeps pace with the moves left. Up, it loses two. So a
/// state holds, for each sum, only its slack: how many more times it may go up.
///
/// A child goes through the tables that track its tile, until one rules it out. Children that need
/// the same table queue up for it, so that each loop is short and has its constants at hand.
///
/// Once one sum has no slack, the tree below is shallow, and a sum with plenty will seldom rule
/// anything out there. It is let go, which spares its tables.
class PatternSum {
    /// A byte for each partition. Its top bit stays set until the slack goes below zero.
    using Slacks = std::uint64_t;
    static constexpr Slacks ones = 0x0101'0101'0101'0101;
    static constexpr Slacks no_slack = 0x80 * ones;

public:
    using Rules = SingleTile;

    struct State {
        Slacks slacks;
        /// First the board's cells, in as few of these as will hold them, which brings the usual
        /// 4x4 state down to one cache line. Then each pattern's group. Above each set of
        /// tiles are the two low bits of the table's value less one, so the topmost is what the
        /// table holds for the entries that are one closer.
        std::array<Arrangement, max_table_cells / 8 + 1 + PartitionSet::most_patterns> groups;

        Tile* cells() { return reinterpret_cast<Tile*>(groups.data()); }
    };
    static constexpr std::size_t batch = 512;

    /// The set must be one that a search can follow, and its tables must outlive this.
    PatternSum(const PartitionSet& set, const Board& board);

    unsigned value() const { return std::ranges::max(sums_); }
    std::size_t state_bytes() const {
        return offsetof(State, groups) + groups_ * sizeof(Arrangement);
    }
    State start(unsigned bound) const;

    void slide(Children<State> children) {
        // A little more, to look ahead into, and so that queues start in different sets of the
        // cache.
        const std::size_t queue_room = std::bit_ceil(children.size()) + 4;
        queues_.resize(std::max(queues_.size(), (stages_.size() + 1) * queue_room));
        Ends ends;
        const auto queue = [&](std::size_t stage) { return &queues_[stage * queue_room]; };
        for (std::size_t stage = 0; stage < stages_.size(); ++stage) ends[stage] = queue(stage);
        ends.back() = queue(stages_.size());

        lets_go_ ? queue_up<true>(children, ends) : queue_up<false>(children, ends);
        std::array<Bit, most_children> bits;
        for (std::size_t first = 0; first < stages_.size(); first = stages_[first].round_end) {
            const auto pass = [&](auto work) {
                for (std::size_t stage = first, at = 0; stage < stages_[first].round_end; ++stage) {
                    const std::span tickets(queue(stage), ends[stage]);
                    if (!tickets.empty()) work(stages_[stage], tickets, &bits[at]);
                    at += tickets.size();
                }
            };
            pass([&](const Stage& stage, std::span<const Ticket> tickets, Bit* found) {
                stage.vertical ? find_bits<true>(stage, tickets, found)
                               : find_bits<false>(stage, tickets, found);
            });
            pass([&](const Stage& stage, std::span<Ticket> tickets, const Bit* found) {
                stage.round_end == stages_.size() ? settle<true>(stage, tickets, found, ends)
                                                  : settle<false>(stage, tickets, found, ends);
            });
        }
    }

    static bool admits(const State& state, unsigned /*left*/, unsigned spare) {
        const Slacks held = spare / 2 * ones;
        // A byte that borrows from the next has lost its own top bit.
        return ((state.slacks - held) & no_slack) == no_slack;
    }

private:
    static constexpr std::size_t most_children = all_moves.size() * batch;
    static constexpr std::size_t max_stages = 2 * PartitionSet::most_patterns;
    static constexpr CellSet value_unit = CellSet{1} << 30U;

    using StageSet = std::uint64_t;
    static_assert(max_stages < 8 * sizeof(StageSet));

    /// An Edge, worked out in one view.
    struct Way {
        Hop hop;
        Layout::Blank blank;
        std::uint8_t from;  // the tile's cells
        std::uint8_t to;
        std::uint8_t axis;  // 1 if vertical
    };

    /// A child in a queue.
    struct Ticket {
        State* state;
        const Way* way;  // in the first view
        StageSet to_come;
    };
    using Ends = std::array<Ticket*, 8 * sizeof(StageSet) + 1>;  // the last for those that are done

    /// A pattern, for the slides along one axis of its table.
    struct Stage {
        const PatternTable* table;
        std::size_t view_offset;  // from a Way in the first view to the same in its own
        std::size_t group;
        bool vertical;
        Slacks partitions;             // a 1 in each that the pattern is part of
        std::array<CellSet, 2> tiles;  // by Way::axis: a bit for each whose slides it takes
        std::size_t round_end;  // those of a round share no child, so they wait for memory together
    };

    /// An entry, and where it lies.
    struct Bit {
        const std::uint8_t* byte;
        std::uint64_t entry;
    };

    /// Makes each slide on the board, and sends the child to the first stage that tracks its tile.
    template <bool lets_go>
    void queue_up(Children<State> children, Ends& ends) const {
        const Way* const ways = ways_.data();
        for (std::size_t i = 0; i < children.size(); ++i) {
            const Way& way = ways[children.edge(i).number];
            State& state = children.state(i);
            const Tile tile = state.cells()[way.from];
            StageSet stages = tracking_[tile][way.axis];
            state.cells()[way.to] = tile;
            if constexpr (lets_go) stages &= let_go(state.slacks);
            send({&state, &way, stages}, ends[first_of(stages)]);
        }
    }

    /// Makes each slide in the stage's group. Both loops ask memory for what the next one reads.
    template <bool vertical>
    static void find_bits(const Stage& stage, std::span<const Ticket> tickets,
                          Bit* __restrict bits) {
        const PatternIndex& index = stage.table->index();
        const std::size_t view = stage.view_offset;
        const std::size_t number = stage.group;
        std::array<const Layout::Regions*, most_children> regions;
        for (std::size_t i = 0; const Ticket& ticket : tickets) {
            const Hop& hop = ticket.way[view].hop;
            Arrangement& group = ticket.state->groups[number];
            if constexpr (vertical) group.order = index.after(group, hop).order;
            const CellSet tiles = group.tiles ^= hop.both;
            prefetch(regions[i++] = &index.layout().regions(tiles % value_unit));
        }
        const Stream::Fetcher fetch = stage.table->fetcher();
        for (std::size_t i = 0; const Ticket& ticket : tickets) {
            const std::uint64_t entry = index.number(regions[i++]->number(ticket.way[view].blank),
                                                     ticket.state->groups[number].order);
            *bits++ = {fetch(entry / 8), entry};
        }
    }

    /// Reads the new entries, and sends on the children that are still within the bound.
    template <bool last_round>
    static void settle(const Stage& stage, std::span<Ticket> tickets, const Bit* bits, Ends& ends) {
        const std::size_t number = stage.group;
        const Slacks partitions = stage.partitions;
        Ticket* passed = tickets.data();
        for (const Ticket& ticket : tickets) {
            State& state = *ticket.state;
            CellSet& tiles = state.groups[number].tiles;
            const Bit bit = *bits++;
            const CellSet up = (CellSet{*bit.byte} >> bit.entry % 8 ^ tiles >> 31U) & 1U;
            tiles += (2 * up - 1) * value_unit;
            const Slacks slacks = state.slacks -= partitions * up;
            if (last_round) continue;
            *passed = ticket;
            passed += (~slacks & no_slack) == 0 ? 1 : 0;
        }
        // Knowing each queue a turn ahead, the processor need not wait to learn where a ticket
        // goes.
        std::size_t next = first_of(tickets.front().to_come);
        for (const Ticket* ticket = tickets.data(); ticket != passed; ++ticket) {
            send(*ticket, ends[std::exchange(next, first_of(ticket[1].to_come))]);
        }
    }

    static std::size_t first_of(StageSet stages) {
        return static_cast<std::size_t>(std::countr_zero(stages));
    }

    static void send(Ticket ticket, Ticket*& end) {
        *end++ = {ticket.state, ticket.way, ticket.to_come & (ticket.to_come - 1)};
    }

    /// Gathers bytes of 0 or 1.
    static unsigned bits_of(Slacks bytes) {
        return static_cast<unsigned>(bytes * 0x0102'0408'1020'4080 >> 56U);
    }

    /// Returns the stages of the sums that are still followed. The others get all the slack there
    /// is, so they stay let go, and the groups that they leave behind are never read again.
    StageSet let_go(Slacks& slacks) const {
        const int tight = std::popcount(~(slacks - ones) & no_slack);
        const Slacks plenty = tight < 4 ? 2 : 1;  // The more are tight, the shallower the tree.
        const Slacks loose = (slacks - plenty * ones) >> 7U & (tight > 0 ? ones : 0);
        slacks |= loose * 0xFF;
        return followed_[bits_of(loose)];
    }

    void list_ways(Shape shape);
    void add_stages(const PartitionSet& set, std::size_t number, const Board& board);
    void order_stages();
    void list_followed();

    State root_{};
    std::size_t groups_;  // in use, with those that hold the cells
    std::array<unsigned, PartitionSet::most_partitions> sums_{};  // the root's
    std::vector<Way> ways_;                                       // by view and Edge
    std::vector<Stage> stages_;
    std::array<std::array<StageSet, 2>, max_table_cells> tracking_{};  // by tile and Way::axis
    bool lets_go_;                                                     // two sums are both needed
    std::array<StageSet, 1U << PartitionSet::most_partitions> followed_{};  // by the sums let go
    std::vector<Ticket> queues_;                                            // by stage
};

}  // namespace slidetb::core
