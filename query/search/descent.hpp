#pragma once

#include <span>

#include "common/puzzle/board.hpp"
#include "query/search/automaton.hpp"
#include "query/search/watch.hpp"

namespace slidetb::core {

/// The one depth-first search: it visits, in the automaton's order, the paths that an estimate
/// cannot rule out as the start of a solution of `bound` moves.
///
/// An Estimate is a lower bound on the distance that follows the board's moves:
///
///     unsigned value();               the bound now
///     Step plan(board, from, move);   starts on a slide, and asks memory for what it will need
///     unsigned after(Step&);          the bound after that slide
///     void exchange(Step&);           makes the slide; a second call takes it back
template <class Estimate>
class Descent {
public:
    using Path = std::span<const Move>;

    struct Visitor {
        std::function<bool(Path)> path;  // returns whether to stop
        std::function<bool()> pause;     // called now and then; returns whether to stop
    };

    Descent(const Board& board, const Estimate& estimate, const Automaton& automaton,
            unsigned bound)
        : board_(board),
          estimate_(estimate),
          automaton_(automaton),
          bound_(bound),
          path_(bound),
          exits_(board.shape().cells()) {
        for (Cell cell = 0; cell < exits_.size(); ++cell) {
            for (const Move move : automaton.order()) {
                if (const std::optional<Cell> from = board.shape().neighbour(cell, move)) {
                    exits_[cell].list[exits_[cell].count++] = {move,
                                                               static_cast<std::uint8_t>(*from)};
                }
            }
        }
    }

    std::uint64_t expanded() const { return expanded_; }

    /// Moves the start along a path that `run` has visited.
    void advance(Path path) {
        for (const Move move : path) {
            const Board before = board_;
            board_.play(move);
            auto step = estimate_.plan(before, board_.blank(), move);
            estimate_.after(step);
            estimate_.exchange(step);
            state_ = automaton_.next(state_, move);
            path_[depth_++] = move;
        }
    }

    /// Visits paths of `length` moves in all. Returns whether the visitor stopped it.
    bool run(unsigned length, const Visitor& visitor) {
        length_ = length;
        visitor_ = &visitor;
        return descend(depth_, state_);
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
        Exit exit;
        Automaton::State state;
    };

    bool descend(unsigned depth, Automaton::State state) {
        if (depth == length_) return visitor_->path({path_.data(), depth});
        if (++visited_ % Watch::nodes_per_check == 0 && visitor_->pause()) return true;

        // All children are planned before any is judged, so that their look-ups overlap.
        const Cell blank = board_.blank();
        std::array<Child, 4> children;
        unsigned count = 0;
        for (const Exit exit : std::span(exits_[blank].list.data(), exits_[blank].count)) {
            const Automaton::State next = automaton_.next(state, exit.move);
            if (next == Automaton::duplicate) continue;
            children[count++] = {estimate_.plan(board_, exit.from, exit.move), exit, next};
        }
        for (Child& child : std::span(children.data(), count)) {
            ++expanded_;
            if (estimate_.after(child.step) >= bound_ - depth) continue;
            path_[depth] = child.exit.move;
            estimate_.exchange(child.step);
            board_.slide(child.exit.from);
            const bool stop = descend(depth + 1, child.state);
            board_.slide(blank);
            estimate_.exchange(child.step);
            if (stop) return true;
        }
        return false;
    }

    Board board_;
    Estimate estimate_;
    const Automaton& automaton_;
    unsigned bound_;
    std::vector<Move> path_;
    std::vector<Exits> exits_;  // by the blank's cell
    unsigned depth_ = 0;
    Automaton::State state_ = Automaton::start;

    unsigned length_ = 0;
    const Visitor* visitor_ = nullptr;
    std::uint64_t visited_ = 0;
    std::uint64_t expanded_ = 0;
};

}  // namespace slidetb::core
