#pragma once

#include "query/search/found.hpp"
#include "query/search/race.hpp"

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
        if (estimate_.value() == 0) return {};
        // Every path to the goal has the estimate's parity.
        for (unsigned bound = std::max(shortest, estimate_.value());; bound += 2) {
            require_within_reach(bound);
            const Descent<Estimate> root = descent(bound, length_worth_building());
            const std::vector<Path> branches = cut(root, crew.seats());
            Race race(root, branches, watch_, crew);
            const std::optional<Path> path = race.run();
            expanded_ += race.expanded();
            if (path) return {Moves(*path), expanded_};
        }
    }

    /// Visits every solution, given as the bound the length of the shortest.
    void all(unsigned bound, const std::function<void(const Moves&)>& visit) {
        if (bound == 0) return visit({});
        for_each_path(descent(bound, Automaton::shortest), bound,
                      [&](const Path& path) { visit(Moves(path)); });
    }

private:
    static constexpr std::uint64_t nodes_per_branch = 200;
    static constexpr std::uint64_t branches_per_lane = 512;

    Descent<Estimate> descent(unsigned bound, unsigned duplicate_length) {
        return {board_, estimate_, automata_.get(board_.shape(), order_, duplicate_length), bound};
    }

    /// Each two moves more make an automaton several times as slow to build. Past twelve, that
    /// costs more than it saves.
    unsigned length_worth_building() const {
        unsigned length = 6;
        for (const std::uint64_t worth : {2'000U, 100'000U, 5'000'000U}) {
            if (expanded_ > worth) length += 2;
        }
        return length;
    }

    /// Cuts the tree at one depth into branches: enough to share out evenly, each worth starting.
    std::vector<Path> cut(const Descent<Estimate>& root, unsigned seats) {
        std::vector<Path> branches(1);
        const std::uint64_t lanes = std::uint64_t{seats} * Estimate::lanes;
        if (lanes == 1) return branches;
        const std::uint64_t wanted =
            std::min(expanded_ / nodes_per_branch, branches_per_lane * lanes);
        std::uint64_t expanded = 0;
        for (unsigned length = 4; length < root.bound(); length += 2) {
            if (branches.empty() || branches.size() >= wanted) break;
            branches.clear();
            expanded =
                for_each_path(root, length, [&](const Path& path) { branches.push_back(path); });
        }
        expanded_ += expanded;
        return branches;
    }

    /// Returns how many nodes that took.
    std::uint64_t for_each_path(Descent<Estimate> descent, unsigned length,
                                const std::function<void(const Path&)>& visit) const {
        descent.start({}, length);
        for (unsigned steps = 0;; ++steps) {
            if (steps % Watch::nodes_per_check == 0) watch_.check(descent.bound());
            const Outcome outcome = descent.step();
            if (outcome == Outcome::exhausted) return descent.expanded();
            if (outcome == Outcome::arrived) visit(descent.path());
        }
    }

    const Board& board_;
    const Estimate& estimate_;
    MoveOrder order_;
    Automata& automata_;
    const Watch& watch_;
    std::uint64_t expanded_ = 0;
};

}  // namespace slidetb::core
