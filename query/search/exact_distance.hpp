#pragma once

#include <utility>

#include "query/tables/move_table.hpp"

namespace slidetb::core {

/// The perfect Estimate (see DepthFirst): a move table's own distance.
class ExactDistance {
public:
    struct Step {
        MoveTable::Entry entry;
    };
    static constexpr unsigned lanes = 1;

    /// The board must be solvable.
    ExactDistance(const MoveTable& table, const Board& board)
        : table_(&table), entry_(table.index().entry(board)) {}

    unsigned value() const { return table_->distance(entry_); }
    void plan(const Board& /*board*/, Cell /*from*/, Move move, Step& step) const {
        step = {table_->index().after(entry_, move)};
    }
    unsigned after(const Step& step) const { return table_->distance(step.entry); }
    void exchange(Step& step) { std::swap(entry_, step.entry); }

private:
    const MoveTable* table_;
    MoveTable::Entry entry_;
};

}  // namespace slidetb::core
