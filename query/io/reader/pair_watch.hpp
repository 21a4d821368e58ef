#pragma once

#include "common/puzzle/board.hpp"

namespace slidetb::core {

/// Whether boards that have no names look like starts and their goals, judging by the first ones.
class PairWatch {
public:
    bool is_looking() const { return may_be_pairs_ && boards_ < most_boards; }

    /// Empty for what is no board, or has a name.
    void see(BoardView view) {
        if (!is_looking()) return;
        may_be_pairs_ = !view.cells.empty() && is_arrangement(view.cells);
        if (!may_be_pairs_) return;
        const slidetb::Board board = copy_of(view);
        any_unsolvable_ = any_unsolvable_ || !reaches(board, NamedGoal::last);
        if (boards_++ % 2 == 0) {
            start_ = board;
            return;
        }
        may_be_pairs_ = board.shape() == start_.shape() && reaches(start_, board);
        has_one_goal_ = has_one_goal_ && (boards_ == 2 || board == goal_);
        any_differ_ = any_differ_ || board != start_;
        goal_ = board;
    }

    /// Whether a text with so many records looks like starts and their goals.
    bool are_pairs(std::uint64_t records) const {
        return may_be_pairs_ && any_differ_ && records % 2 == 0 &&
               (any_unsolvable_ || has_one_goal_);
    }

private:
    static constexpr unsigned most_boards = 1000;

    unsigned boards_ = 0;
    bool may_be_pairs_ = true;
    bool any_unsolvable_ = false;
    bool any_differ_ = false;
    bool has_one_goal_ = true;
    slidetb::Board start_;
    slidetb::Board goal_;
};

}  // namespace slidetb::core
