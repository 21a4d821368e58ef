#pragma once

#include <limits>

#include "query/search/iteration.hpp"

namespace slidetb::core {

/// The lengths that a search need look at, both included. `least` must be a true lower bound, and a
/// whole number of the metric's strides from the shortest.
struct Lengths {
    unsigned least = 0;
    unsigned most = std::numeric_limits<unsigned>::max();
};

/// Which of the shortest solutions a search is to find.
enum class Wanted {
    first,  // in the order of moves, whatever the estimate and the pruner
    any,    // which may be quicker
};

/// Depth-first searches with a rising bound. What they find does not depend on the threads.
template <class Rules, class Estimate>
class IdaStar {
    using Tree = DepthFirst<Rules, Estimate>;

public:
    /// The board must be solvable. Everything passed by reference must outlive the search.
    IdaStar(Rules /*rules*/, const Board& board, const Estimate& estimate, MoveOrder order,
            DuplicatePruners& pruners, Deadline& deadline)
        : board_(board),
          estimate_(estimate),
          order_(order),
          pruners_(pruners),
          deadline_(deadline) {}

    /// With no path, the lower bound is past `lengths.most` unless the deadline came first.
    Found shortest(Lengths lengths, Wanted wanted, Workers& workers) {
        if (estimate_.value() == 0) return {Path{}, 0, {}};
        unsigned bound = std::max(lengths.least, estimate_.value());
        for (bound += (bound - lengths.least) % Rules::stride; bound <= lengths.most;
             bound += Rules::stride) {
            deadline_.prove(bound);
            Tree root = depth_first(bound, length_worth_building());
            Pass pass = wanted == Wanted::any ? try_promising_paths(root, workers) : Pass{};
            if (!pass.ends_search()) {
                if constexpr (requires { estimate_.expect(0); }) {
                    estimate_.expect(growth * proving_);
                }
                pass = run(root, growth * proving_, workers);
                proving_ += pass.nodes.generated;
            }
            if (pass.ends_search()) return {std::move(pass.path), bound, nodes_};
        }
        deadline_.prove(bound);
        return {{}, bound, nodes_};
    }

    /// Visits every solution, given as the bound the length of the shortest, until `visit` returns
    /// false. Returns false if the deadline came first.
    bool all(unsigned bound, const std::function<bool(const Path&)>& visit) {
        if (bound == 0) {
            visit({});
            return true;
        }
        return for_each_path(depth_first(bound, DuplicatePruner::shortest), SIZE_MAX, visit)
            .has_value();
    }

private:
    /// About how many times as long an iteration is as all before it.
    static constexpr std::uint64_t growth = 4;
    static constexpr std::uint64_t nodes_per_branch = 40'000;
    static constexpr std::uint64_t branches_per_seat = 1024;

    /// One search of a tree.
    struct Pass {
        std::optional<Path> path;
        bool cut_short = false;
        NodeCounts nodes;

        bool ends_search() const { return path || cut_short; }
    };

    Pass run(const Tree& root, std::uint64_t expected_nodes, Workers& workers) {
        Pass pass;
        const std::vector<Path> branches = cut(root, expected_nodes, workers.seats(), pass.nodes);
        Iteration iteration(root, branches, deadline_, workers);
        pass.path = iteration.run();
        pass.cut_short = iteration.cut_short();
        nodes_ += pass.nodes += iteration.nodes();
        return pass;
    }

    /// The last iteration is the longest, and proves nothing. Most of its tree is paths that use up
    /// their slack early and then die, while a solution tends to use it evenly. So first come a few
    /// passes over the paths that keep the most in hand. A pass that fails has the same nodes
    /// however it is shared, so the same ones run with any threads.
    Pass try_promising_paths(Tree root, Workers& workers) {
        constexpr std::uint64_t worth_trying = 20'000;
        constexpr std::uint64_t share = 20;
        Pass pass;
        for (unsigned held = root.bound() - estimate_.value() + 1;
             held > Rules::stride && proving_ > worth_trying &&
             share * pass.nodes.generated < proving_ && !pass.ends_search();
             held -= Rules::stride) {
            root.hold_back(held);
            pass = run(root, growth * pass.nodes.generated, workers);
        }
        return pass;
    }

    Tree depth_first(unsigned bound, unsigned duplicate_length) {
        return {board_, estimate_,
                pruners_.get(board_.shape(), order_, duplicate_length, deadline_), bound};
    }

    /// Each two moves more make a pruner several times as slow to build. Past twelve, that costs
    /// more than it saves.
    unsigned length_worth_building() const {
        // Sequences with the same slides need not have the same runs.
        if (Rules::has_runs) return DuplicatePruner::shortest;
        unsigned length = 6;
        for (const std::uint64_t worth : {2'000U, 50'000U, 300'000U}) {
            if (proving_ > worth) length += 2;
        }
        return length;
    }

    /// Cuts the tree at one depth into branches: enough to share out evenly, each worth starting.
    std::vector<Path> cut(const Tree& root, std::uint64_t expected_nodes, unsigned seats,
                          NodeCounts& counts) const {
        std::vector<Path> branches(1);
        if (seats == 1) return branches;
        const std::uint64_t wanted =
            std::min(expected_nodes / nodes_per_branch, branches_per_seat * seats);
        std::optional<NodeCounts> nodes = NodeCounts{};
        for (unsigned length = 4; length < root.bound(); length += 2) {
            if (branches.empty() || branches.size() >= wanted) break;
            branches.clear();
            nodes = for_each_path(root, length, [&](const Path& path) {
                branches.push_back(path);
                return true;
            });
            if (!nodes) return {Path{}};
        }
        counts = *nodes;
        return branches;
    }

    /// Returns what that took, or nothing if the deadline came first.
    std::optional<NodeCounts> for_each_path(Tree search, std::size_t length,
                                            const std::function<bool(const Path&)>& visit) const {
        search.start({}, length);
        for (std::size_t nodes = 0;; nodes += Estimate::batch) {
            if (nodes % Deadline::nodes_per_check == 0 && deadline_.passed()) return std::nullopt;
            const Stepped stepped = search.step();
            if (stepped == Stepped::exhausted ||
                (stepped == Stepped::arrived && !visit(search.path()))) {
                return search.nodes();
            }
        }
    }

    const Board& board_;
    const Estimate& estimate_;
    MoveOrder order_;
    DuplicatePruners& pruners_;
    Deadline& deadline_;
    NodeCounts nodes_;
    std::uint64_t proving_ = 0;  // those of them in whole iterations
};

}  // namespace slidetb::core
