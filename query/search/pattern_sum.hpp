#pragma once

#include <utility>

#include "query/tables/patterns.hpp"

namespace slidetb::core {

/// An Estimate (see DepthFirst) from pattern tables: the sum of their values. If a symmetry keeps
/// the goal's blank in place, the board's mirror image is just as far from the goal, and the higher
/// of the two sums counts.
class PatternSum {
    struct alignas(16) Group {
        Arrangement arrangement;
        unsigned value;
    };

    /// The board as it is, or its mirror image.
    struct View {
        std::array<std::uint8_t, max_table_cells> cell;      // by the board's cell
        std::array<std::uint8_t, max_table_cells> group_of;  // by the board's tile
        std::array<Group, Patterns::max_tables> groups;
        unsigned sum;
    };

    /// A slide changes one group of each view.
    struct Change {
        PatternTable::Bit bit;
        unsigned number;
        Group group;
    };

public:
    using Step = std::array<Change, 2>;
    static constexpr unsigned lanes = 4;

    PatternSum(const Patterns& patterns, const Board& board);

    unsigned value() const { return std::max(views_[0].sum, views_[1].sum); }

    void plan(const Board& board, Cell from, Move /*move*/, Step& step) const {
        const Tile tile = board[from];
        const Cell to = board.blank();
        for_each_view([&](unsigned i) {
            const View& view = views_[i];
            const unsigned number = view.group_of[tile];
            const PatternTable& table = tables_[number];
            const Group& group = view.groups[number];
            const Arrangement next =
                table.index().after(group.arrangement, view.cell[from], view.cell[to]);
            const PatternTable::Bit bit = table.bit(table.index().number(next, view.cell[from]));
            core::prefetch(bit.byte);
            step[i] = {bit, number, {next, group.value}};
        });
    }

    unsigned after(Step& step) const {
        unsigned highest = 0;
        for_each_view([&](unsigned i) {
            Group& group = step[i].group;
            const unsigned change = step[i].bit.below(group.value) ? -1U : 1U;
            group.value += change;
            highest = std::max(highest, views_[i].sum + change);
        });
        return highest;
    }

    void exchange(Step& step) {
        for_each_view([&](unsigned i) {
            Group& group = views_[i].groups[step[i].number];
            views_[i].sum += step[i].group.value - group.value;
            std::swap(group, step[i].group);
        });
    }

private:
    template <class Visit>
    void for_each_view(Visit visit) const {
        visit(0);
        if (view_count_ > 1) visit(1);
    }
    void add_view(const Frame& frame, const Board& board, Symmetry symmetry);

    std::span<const PatternTable> tables_;
    std::array<View, 2> views_{};
    unsigned view_count_ = 0;
};

}  // namespace slidetb::core
