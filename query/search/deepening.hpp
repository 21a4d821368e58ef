#pragma once

#include "common/system/crew.hpp"
#include "query/search/descent.hpp"
#include "query/search/found.hpp"

namespace slidetb::core {

/// IDA*: descents with a rising bound. It finds the first shortest solution in an order of moves,
/// whatever the estimate, the automaton and the number of threads.
template <class Estimate>
class Deepening {
public:
    /// Everything passed by reference must outlive it.
    Deepening(const Board& board, const Estimate& estimate, MoveOrder order, Automata& automata,
              const Watch& watch)
        : board_(board), estimate_(estimate), order_(order), automata_(automata), watch_(watch) {}

    /// The board must be solvable. If `shortest` is not 0, it is known to be the solution's length.
    Found first(unsigned shortest, Crew& crew) {
        // Every path to the goal has the estimate's parity.
        for (unsigned bound = std::max(shortest, estimate_.value());; bound += 2) {
            require_within_reach(bound);
            Descent descent(board_, estimate_, automaton(length_worth_building()), bound);
            const bool share = crew.seats() > 1 && expanded_ > nodes_worth_sharing;
            const auto moves = share ? together(descent, bound, crew)
                                     : alone(descent, bound, [] { return false; });
            if (moves) return {*moves, expanded_};
        }
    }

    /// Visits every solution, given the length of the shortest.
    void all(unsigned length, const std::function<void(const Moves&)>& visit) {
        const auto each = [&](Path path) {
            visit(Moves(path));
            return false;
        };
        const auto never = [] { return false; };
        Descent(board_, estimate_, automaton(Automaton::shortest), length)
            .run(length, {each, watching(length, never)});
    }

private:
    using Path = typename Descent<Estimate>::Path;

    static constexpr std::uint64_t nodes_worth_sharing = 10'000;
    static constexpr std::size_t branches_per_seat = 256;

    /// Two more moves make an automaton about five times as slow to build.
    unsigned length_worth_building() const {
        return expanded_ < 2'000        ? 6
               : expanded_ < 100'000    ? 8
               : expanded_ < 1'000'000  ? 10
               : expanded_ < 10'000'000 ? 12
                                        : 14;
    }
    const Automaton& automaton(unsigned length) {
        return automata_.get(board_.shape(), order_, length);
    }

    template <class Stop>
    auto watching(unsigned bound, Stop stop) const {
        return [this, bound, stop] {
            watch_.check(bound);
            return stop();
        };
    }

    template <class Stop>
    std::optional<Moves> alone(Descent<Estimate>& descent, unsigned bound, Stop stop) {
        std::optional<Moves> found;
        const auto keep = [&](Path path) {
            found.emplace(path);
            return true;
        };
        watch_.check(bound);
        descent.run(bound, {keep, watching(bound, stop)});
        expanded_ += descent.expanded();
        return found;
    }

    /// Cuts the tree into branches for the crew. A solution stops only the branches after its own.
    std::optional<Moves> together(const Descent<Estimate>& root, unsigned bound, Crew& crew) {
        const std::vector<std::vector<Move>> branches = cut(root, bound, crew.seats());
        std::atomic<std::size_t> winner = branches.size();
        std::mutex winning;
        std::optional<Moves> best;
        crew.for_each(branches.size(), [&](std::size_t i) {
            const auto beaten = [&winner, i] { return winner < i; };
            if (beaten()) return;
            Descent descent = root;
            descent.advance(branches[i]);
            const std::optional<Moves> found = alone(descent, bound, beaten);
            const std::scoped_lock lock(winning);
            if (!found || beaten()) return;
            winner = i;
            best = found;
        });
        return best;
    }

    std::vector<std::vector<Move>> cut(Descent<Estimate> root, unsigned bound, unsigned seats) {
        std::vector<std::vector<Move>> branches(1);
        const auto add = [&](Path path) {
            branches.emplace_back(path.begin(), path.end());
            return false;
        };
        const auto never = [] { return false; };
        for (unsigned length = 6; length < bound; length += 2) {
            if (branches.empty() || branches.size() >= branches_per_seat * seats) break;
            branches.clear();
            root.run(length, {add, watching(bound, never)});
        }
        expanded_ += root.expanded();
        return branches;
    }

    const Board& board_;
    const Estimate& estimate_;
    MoveOrder order_;
    Automata& automata_;
    const Watch& watch_;
    std::atomic<std::uint64_t> expanded_ = 0;
};

}  // namespace slidetb::core
