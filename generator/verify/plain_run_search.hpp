#pragma once

#include "common/system/pages.hpp"
#include "common/workers/workers.hpp"
#include "generator/verify/plain_graph.hpp"

namespace slidetb::core {

/// A breadth-first search of whole boards by multi-tile moves, a board at a time. A neighbour may
/// be just as far, so it keeps each whole depth.
class PlainRunSearch {
public:
    /// Throws if there is not the memory. The graph must outlive it.
    explicit PlainRunSearch(const PlainGraph& graph);

    /// As in PlainSearch.
    std::uint64_t advance(Workers& workers);
    bool waiting(std::size_t spot, Rank rank) const { return depth(spot, rank) == depth_; }

    unsigned depth(std::size_t spot, Rank rank) const {
        return mark(spot, rank).load(std::memory_order_relaxed) - 1U;
    }

    /// Calls `visit(spot, rank)` for each board that the blank passes on its way to a wall.
    template <class Visit>
    void along(std::size_t spot, Rank rank, Move move, Visit visit) const {
        while (const PlainGraph::Step* step = steps_[spot][code(move)]) {
            if (vertical(move)) rank = step->after(rank);
            visit(spot = step->spot, rank);
        }
    }

private:
    std::atomic_ref<std::uint8_t> mark(std::size_t spot, Rank rank) const {
        return std::atomic_ref(marks_[spot * spot_size_ + rank / 2]);
    }

    const PlainGraph& graph_;
    std::size_t spot_size_;
    std::vector<std::array<const PlainGraph::Step*, 4>> steps_;  // by spot and move
    Pages<std::uint8_t> marks_;                                  // one more than the depth, or 0
    unsigned depth_ = 0;
};

}  // namespace slidetb::core
