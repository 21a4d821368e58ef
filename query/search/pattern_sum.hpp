#pragma once

#include <utility>

#include "query/tables/patterns.hpp"

namespace slidetb::core {

/// An Estimate (see Descent) from pattern tables: the sum of their values. If a symmetry keeps the
/// goal's blank in place, the board's mirror image is just as far from the goal, and the higher of
/// the two sums counts.
class PatternSum {
    struct Group {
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
        std::uint64_t entry;
        Group group;
        unsigned number;
    };

public:
    using Step = std::array<Change, 2>;

    PatternSum(const Patterns& patterns, const Board& board);

    unsigned value() const { return std::max(views_[0].sum, views_[1].sum); }

    Step plan(const Board& board, Cell from, Move /*move*/) const {
        Step step;
        for (unsigned i = 0; i < view_count_; ++i) {
            const View& view = views_[i];
            const unsigned number = view.group_of[board[from]];
            const PatternTable& table = tables_[number];
            const Arrangement next = table.index().after(view.groups[number].arrangement,
                                                         view.cell[from], view.cell[board.blank()]);
            step[i] = {table.index().number(next, view.cell[from]),
                       {next, view.groups[number].value},
                       number};
            table.prefetch(step[i].entry);
        }
        return step;
    }

    unsigned after(Step& step) const {
        unsigned highest = 0;
        for (unsigned i = 0; i < view_count_; ++i) {
            auto& [entry, group, number] = step[i];
            const unsigned change = tables_[number].lower(entry, group.value) ? -1U : 1U;
            group.value += change;
            highest = std::max(highest, views_[i].sum + change);
        }
        return highest;
    }

    void exchange(Step& step) {
        for (unsigned i = 0; i < view_count_; ++i) {
            Group& group = views_[i].groups[step[i].number];
            views_[i].sum += step[i].group.value - group.value;
            std::swap(group, step[i].group);
        }
    }

private:
    void add_view(const Frame& frame, const Board& board, Symmetry symmetry);

    std::span<const PatternTable> tables_;
    std::array<View, 2> views_{};
    unsigned view_count_ = 0;
};

}  // namespace slidetb::core
