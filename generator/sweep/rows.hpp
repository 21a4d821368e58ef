#pragma once

#include "common/index/layout.hpp"
#include "common/puzzle/frame.hpp"
#include "generator/sweep/shuffle.hpp"

namespace slidetb::core {

/// The graph that a sweep runs over. A row is a placement of the tracked tiles and a parity of
/// their order; its bits are those orders. A slide links it to another row through a Shuffle.
///
/// A pattern has two rows for each placement. With every tile tracked, only the parity that is
/// solvable has one.
class Rows {
public:
    struct Link {
        std::uint32_t placement;
        std::uint8_t shuffle;
        bool changes_parity;
        Move move;
    };

    Rows(const Frame& frame, CellSet tracked);

    /// The bytes that the rows and a sweep over them take.
    static std::uint64_t memory_needed(const Frame& frame, CellSet tracked);

    const Frame& frame() const { return frame_; }
    const Packing& packing() const { return packing_; }
    std::size_t size() const { return placements_.size() << parity_bits_; }

    std::size_t row(CellSet tiles, Cell blank, bool odd) const {
        return row_of(layout_.number(tiles, blank), odd);
    }
    /// With every tile tracked.
    std::size_t row_with_blank(Cell blank) const {
        return row(cells_before(frame_.shape.cells()) & ~only(blank), blank, frame_.odd_at(blank));
    }
    /// The goal is this row's first bit.
    std::size_t goal_row() const { return row(tracked_, frame_.blank, false); }

    /// Whether the row's entries are an odd number of slides from the goal.
    bool odd_depth(std::size_t row) const { return placements_[row >> parity_bits_].odd_depth; }

    std::span<const Link> links(std::size_t row) const {
        const Links& placement = placements_[row >> parity_bits_];
        return {links_.data() + placement.first, placement.count};
    }
    /// With every tile tracked, a row has one link for each legal move.
    const Link& link(std::size_t row, Move move) const {
        return *std::ranges::find(links(row), move, &Link::move);
    }
    std::size_t neighbour(std::size_t row, const Link& link) const {
        return row_of(link.placement, odd_order(row) != link.changes_parity);
    }
    const Shuffle& shuffle(const Link& link) const { return shuffles_[link.shuffle]; }

    /// Adds to `target`, a chunk of `row`, the bits that its neighbours by `link` have in `plane`.
    void pull(const Word* plane, std::size_t row, std::size_t chunk, const Link& link,
              Word* target) const {
        shuffle(link).pull(plane + neighbour(row, link) * packing_.row_words, chunk, odd_order(row),
                           target);
    }

private:
    struct Links {
        std::uint32_t first;
        std::uint8_t count;
        bool odd_depth;
        bool odd_order;  // if it has a single row
    };

    std::size_t row_of(std::size_t placement, bool odd) const {
        return placement << parity_bits_ | (odd ? parity_bits_ : 0);
    }
    bool odd_order(std::size_t row) const {
        return parity_bits_ == 1 ? row % 2 == 1 : placements_[row].odd_order;
    }

    Frame frame_;
    CellSet tracked_;
    unsigned parity_bits_;
    Layout layout_;
    Packing packing_;
    std::vector<Links> placements_;
    std::vector<Link> links_;
    std::vector<Shuffle> shuffles_;
};

}  // namespace slidetb::core
