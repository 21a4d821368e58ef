#pragma once

#include <bit>
#include <span>
#include <utility>
#include <vector>

#include "common/puzzle/board.hpp"
#include "query/search/duplicate_pruner.hpp"
#include "query/search/found.hpp"

namespace slidetb::core {

enum class Stepped {
    going,
    arrived,  // at a path of the length asked for; the next step goes on from there
    exhausted,
};

/// The one depth-first search: it visits, in the pruner's order, the paths that an estimate
/// cannot rule out as the start of a solution of `bound` moves. It goes a node at a time, so that
/// while it waits for memory, its caller can step another.
///
/// An Estimate is a lower bound on the distance that follows the board's moves:
///
///     unsigned value();                      the bound now
///     void plan(board, from, move, Step&);   starts on a slide, and asks memory for what it needs
///     unsigned after(Step&);                 the bound after that slide
///     void exchange(Step&);                  makes the slide; a second call takes it back
///     unsigned lanes;                        how many searches it pays to take turns on
template <class Estimate>
class DepthFirst {
public:
    DepthFirst(const Board& board, const Estimate& estimate, const DuplicatePruner& pruner,
               unsigned bound)
        : board_(board),
          estimate_(estimate),
          pruner_(pruner),
          bound_(bound),
          levels_(bound + 1),
          exits_(board.shape().cells()) {
        for (Cell cell = 0; cell < exits_.size(); ++cell) {
            for (const Move move : pruner.order()) {
                const std::optional<Cell> from = board.shape().neighbour(cell, move);
                if (from) {
                    exits_[cell].list[exits_[cell].count++] = {move,
                                                               static_cast<std::uint8_t>(*from)};
                }
            }
        }
    }

    unsigned bound() const { return bound_; }
    NodeCounts nodes() const { return nodes_; }

    Path path() const {
        Path moves(depth_);
        for (unsigned i = 0; i < depth_; ++i) moves[i] = levels_[i].children[levels_[i].taken].move;
        return moves;
    }

    /// Starts over on the paths of `length` moves that begin with `prefix`, a path that a search
    /// has arrived at. There must be moves left to make.
    void start(const Path& prefix, unsigned length) {
        while (depth_ > 0) back_up();
        length_ = length;
        plan(DuplicatePruner::start);
        for (const Move move : prefix) {
            Level& level = levels_[depth_];
            unsigned i = 0;
            while (level.children[i].move != move) ++i;
            estimate_.after(level.children[i].step);
            go_down(i);
        }
    }

    Stepped step() {
        judge();
        while (levels_[depth_].open == 0) {
            if (depth_ == 0) return Stepped::exhausted;
            back_up();
        }
        const unsigned open = levels_[depth_].open;
        levels_[depth_].open = open & (open - 1);
        go_down(static_cast<unsigned>(std::countr_zero(open)));
        return depth_ == length_ ? Stepped::arrived : Stepped::going;
    }

private:
    struct Exit {
        Move move;
        std::uint8_t from;
    };

    struct Exits {
        std::array<Exit, 4> list{};
        unsigned count = 0;
    };

    struct Child {
        typename Estimate::Step step;
        DuplicatePruner::State state;
        Move move;
        std::uint8_t from;
    };

    /// A node on the path.
    struct Level {
        Cell blank = 0;
        unsigned planned = 0;  // children that have yet to be judged
        unsigned open = 0;     // a bit for each that is within the bound, and has yet to be visited
        unsigned taken = 0;
        std::array<Child, 4> children{};
    };

    void plan(DuplicatePruner::State state) {
        Level& level = levels_[depth_];
        const Exits& exits = exits_[board_.blank()];
        unsigned planned = 0;
        for (const auto [move, from] :
             std::span(exits.list.data(), depth_ < length_ ? exits.count : 0)) {
            const DuplicatePruner::State next = pruner_.next(state, move);
            if (next == DuplicatePruner::duplicate) continue;
            Child& child = level.children[planned++];
            child.state = next;
            child.move = move;
            child.from = from;
            estimate_.plan(board_, from, move, child.step);
        }
        level.blank = board_.blank();
        level.planned = planned;
        level.open = 0;
    }

    void judge() {
        Level& level = levels_[depth_];
        const unsigned planned = std::exchange(level.planned, 0);
        const unsigned moves_left = bound_ - depth_;
        unsigned open = 0;
        for (unsigned i = 0; i < planned; ++i) {
            open |= (estimate_.after(level.children[i].step) < moves_left ? 1U : 0U) << i;
        }
        level.open = open;
        nodes_ += {planned != 0 ? 1U : 0U, planned};
    }

    void go_down(unsigned i) {
        Level& level = levels_[depth_++];
        Child& child = level.children[level.taken = i];
        estimate_.exchange(child.step);
        board_.slide(child.from);
        plan(child.state);
    }

    void back_up() {
        Level& level = levels_[--depth_];
        board_.slide(level.blank);
        estimate_.exchange(level.children[level.taken].step);
    }

    Board board_;
    Estimate estimate_;
    const DuplicatePruner& pruner_;
    unsigned bound_;
    std::vector<Level> levels_;  // by depth
    std::vector<Exits> exits_;   // by the blank's cell
    unsigned depth_ = 0;
    unsigned length_ = 0;
    NodeCounts nodes_;
};

}  // namespace slidetb::core
