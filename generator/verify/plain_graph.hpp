#pragma once

#include <map>

#include "common/index/cell_set.hpp"
#include "common/index/rank.hpp"
#include "common/puzzle/frame.hpp"

namespace slidetb::core {

/// A table's entries and the slides between them, found by moving tiles one at a time. It is a
/// second opinion, so it uses none of the sweep's Layout, Rotation and Shuffle.
class PlainGraph {
public:
    static constexpr unsigned part_tiles = 8;
    static constexpr Rank part_ranks = factorial(part_tiles);

    /// What carrying a tile from one place of the order to another does to each rank. The places
    /// outside that stretch keep their digits, so one order is tried for each value of the others.
    struct Reordering {
        Rank weight = 1;           // of the stretch's last digit
        std::vector<Rank> change;  // by the value of its digits
        std::vector<std::uint16_t>
            value_within;  // by rank within a part: what that adds to the value
    };

    struct Step {
        Move move;
        std::size_t spot;
        const Reordering* reordering;

        Rank after(Rank rank) const {
            return rank + reordering->change[rank / reordering->weight % reordering->change.size()];
        }
    };

    /// The cells that the tracked tiles stand on, those that the blank can reach between them, and
    /// the parity of their order.
    struct Spot {
        CellSet tiles = 0;
        CellSet region = 0;
        bool odd = false;
        std::vector<Step> steps;
    };

    /// The orders on one spot that differ only in their last eight tiles: the unit of work.
    class Part {
    public:
        /// One of the spot's steps, from a rank within the part to the whole rank afterwards.
        struct Carry {
            Rank begin;
            const Rank* change;
            const std::uint16_t* value_within;

            Rank operator()(std::size_t within) const {
                return begin + within + change[value_within[within]];
            }
        };

        Part(const PlainGraph& graph, std::size_t number);

        const Spot& spot() const { return spot_; }
        Carry carry(std::size_t step) const { return carries_[step]; }

        /// Of its entry i: the rank within the part, and the whole one.
        std::size_t within(std::size_t i) const { return 2 * i + (odd_halves_[i] ^ odd_); }
        Rank rank(std::size_t i) const { return begin_ + within(i); }
        /// The rank after one of the spot's steps.
        Rank rank_after(std::size_t i, std::size_t step) const { return carry(step)(within(i)); }

    private:
        const Spot& spot_;
        const std::uint8_t* odd_halves_;
        Rank begin_;
        unsigned odd_;                // whether the last eight tiles are
        std::vector<Carry> carries_;  // by step
    };

    PlainGraph(const Frame& frame, CellSet tracked);

    /// The goal's first. Its first entry is the goal.
    const std::vector<Spot>& spots() const { return spots_; }

    std::size_t part_size() const { return odd_halves_.size(); }
    std::size_t spot_parts() const { return spot_parts_; }
    std::size_t parts() const { return spots_.size() * spot_parts_; }

private:
    const Reordering* reordering(unsigned from, unsigned to);

    unsigned tiles_;
    std::vector<std::uint8_t> odd_halves_;  // whether rank 2i is odd
    std::size_t spot_parts_;
    std::map<std::pair<unsigned, unsigned>, Reordering> reorderings_;
    std::vector<Spot> spots_;
};

}  // namespace slidetb::core
