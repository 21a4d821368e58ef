#pragma once

#include "common/index/cell_set.hpp"
#include "common/index/rank.hpp"
#include "common/puzzle/frame.hpp"
#include "common/system/pages.hpp"
#include "common/system/workers.hpp"
#include "generator/progress.hpp"

namespace slidetb::core {

/// The depth of every entry, by a breadth-first search that moves tiles one at a time. It is a
/// second opinion, so it uses none of the sweep's Layout, Rotation and Shuffle.
class PlainSearch {
public:
    /// A tracked tile's slide, as the change to the tiles' reading order.
    struct Step {
        Move move;
        std::size_t spot;
        unsigned from;
        unsigned to;

        /// The rank of `order` once the tile has slid.
        Rank rank_after(std::span<const Tile> order) const;
    };

    /// The cells that the tracked tiles stand on, and those that the blank can reach between them.
    struct Spot {
        CellSet tiles = 0;
        CellSet region = 0;
        std::vector<Step> steps;
    };

    /// Some orders of the tiles on one spot: the unit of work.
    struct Part {
        std::size_t spot;
        Rank begin;
        Rank end;
    };

    /// Throws if there is not the memory.
    PlainSearch(const Frame& frame, CellSet tracked, Workers& workers, const StepReport& progress);

    const std::vector<Spot>& spots() const { return spots_; }
    const std::vector<std::uint64_t>& counts() const { return counts_; }

    std::size_t parts() const { return spots_.size() * (orders_ / part_orders_); }
    Part part(std::size_t i) const;

    /// Nothing if the entry cannot reach the goal.
    std::optional<unsigned> depth(std::size_t spot, Rank rank) const {
        const unsigned mark = marks_[spot * orders_ + rank];
        return mark == 0 ? std::nullopt : std::optional(mark - 1);
    }

private:
    void find_spots(const Frame& frame, CellSet tracked);
    std::uint64_t expand(std::size_t part, std::uint8_t mark);
    void reach(std::size_t spot, Rank rank, std::uint8_t mark);

    unsigned tiles_;
    Rank orders_;
    Rank part_orders_;
    std::vector<Spot> spots_;           // the goal's first
    Pages<std::uint8_t> marks_;         // by spot and rank: one more than the depth, or 0
    std::vector<std::uint8_t> latest_;  // by part: its highest mark
    std::vector<std::uint64_t> counts_;
};

}  // namespace slidetb::core
