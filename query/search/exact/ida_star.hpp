#pragma once

#include <limits>

#include "query/search/exact/iteration.hpp"

namespace slidetb::core {

/// Which of the shortest solutions a search is to find.
enum class Wanted {
    first,      // in the order of moves, whatever the estimate and the pruner
    any,        // which may be quicker
    promising,  // or none, after a short look that proves nothing
};

/// How the bound rises, and what is looked for under each.
struct Deepening {
    unsigned stride;
    Wanted wanted;
    /// On one thread, and skipping no move but the one back, so that the counts are a textbook's.
    bool plain = false;
    /// Whether the guide may change its means once the search has grown long.
    bool adapts = false;
    /// It leaves out the other parts of each iteration, so its bounds are not the board's.
    Part part{};
    /// It pauses after the iteration that takes its effort past this.
    std::uint64_t most_effort = UINT64_MAX;

    Deepening until(std::uint64_t effort) const {
        return {stride, wanted, plain, adapts, part, effort};
    }
};

/// Gets each solution, and returns whether to go on.
using VisitPath = std::function<bool(const Path&)>;

/// Depth-first searches with a rising bound. What they find does not depend on the threads.
template <class Rules, class Estimate>
class IdaStar {
    using Tree = DepthFirst<Rules, Estimate>;

public:
    /// The board must be solvable. Everything passed by reference must outlive the search.
    IdaStar(Rules /*rules*/, const Board& board, const Estimate& estimate, MoveOrder order,
            const DuplicatePruners& pruners, Deadline& deadline)
        : board_(board),
          estimate_(estimate),
          order_(order),
          pruners_(pruners),
          deadline_(deadline) {}

    Found shortest(Lengths lengths, Deepening how, Workers& shared) {
        Workers alone(1);
        Workers& workers = how.plain ? alone : shared;
        proving_ = lengths.effort;
        if (estimate_.value() == 0) return {Ending::solved};
        unsigned bound = std::max(lengths.least, estimate_.value());
        for (bound += (bound - lengths.least) % how.stride; bound <= lengths.most;
             bound += how.stride) {
            deadline_.prove(bound);
            if (proving_ > how.most_effort) return {Ending::paused, bound, nodes_, {}, proving_};
            const Tree root = depth_first(
                bound, how.plain ? DuplicatePruner::shortest : length_worth_building(), how.part);
            Pass pass = how.wanted != Wanted::first ? try_promising_paths(root, workers) : Pass{};
            if (!pass.ends_search() && how.wanted != Wanted::promising) {
                pass = run(root, growth * proving_, workers);
                proving_ += pass.nodes.generated;
            }
            if (pass.path) return {Ending::solved, bound, nodes_, std::move(*pass.path)};
            if (pass.cut_short) return {Ending::stopped, bound, nodes_};
        }
        deadline_.prove(bound);
        return {Ending::exhausted, bound, nodes_, {}, proving_};
    }

    /// Visits every solution, given as the bound the length of the shortest, until `visit` returns
    /// false. Returns false if the deadline came first.
    bool all(unsigned bound, const VisitPath& visit) {
        if (estimate_.value() > bound) return true;
        if (bound == 0) {
            visit({});
            return true;
        }
        return for_each_path(depth_first(bound, DuplicatePruner::shortest, {}), SIZE_MAX, visit)
            .has_value();
    }

private:
    /// About how many times as long an iteration is as all before it.
    static constexpr std::uint64_t growth = 4;
    static constexpr std::uint64_t nodes_per_branch = 40'000;
    static constexpr std::uint64_t branches_per_thread = 1024;

    /// One search of a tree.
    struct Pass {
        std::optional<Path> path;
        bool cut_short = false;
        NodeCounts nodes;

        bool ends_search() const { return path || cut_short; }
    };

    Pass run(const Tree& root, std::uint64_t expected_nodes, Workers& workers) {
        Pass pass;
        const std::uint64_t for_threads = workers.threads() == 1
                                              ? 1
                                              : std::min(expected_nodes / nodes_per_branch,
                                                         branches_per_thread * workers.threads());
        const std::optional<std::vector<Path>> branches =
            branches_of(root, for_threads, pass.nodes);
        if (!branches) return {{}, true, {}};
        Iteration iteration(root, *branches, deadline_, workers);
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

    Tree depth_first(unsigned bound, unsigned duplicate_length, Part part) {
        // Many tables share a batch out among them, so they need a wide one to overlap their waits
        // for memory. But that takes a while to set up and to fill.
        const bool has_many_tables = estimate_.state_bytes() > 2 * sizeof(StateBlock);
        const std::size_t batch = has_many_tables && proving_ > 1'000'000 ? Estimate::batch : 128;
        return {board_,
                estimate_,
                pruners_.get(board_.shape(), order_, duplicate_length, deadline_),
                bound,
                std::min(batch, Estimate::batch),
                PartCut(part, bound, order_)};
    }

    unsigned length_worth_building() const {
        // Sequences with the same slides need not have the same runs.
        if (Rules::has_runs) return DuplicatePruner::shortest;
        unsigned length = 6;
        for (const std::uint64_t worth : {2'000U, 50'000U, 300'000U}) {
            if (proving_ > worth) length += 2;
        }
        return length;
    }

    /// Cuts the tree at one depth into about so many branches, for threads to share. Returns
    /// nothing if the deadline came first.
    std::optional<std::vector<Path>> branches_of(const Tree& root, std::uint64_t wanted,
                                                 NodeCounts& counts) const {
        std::vector<Path> branches(1);
        for (unsigned length = 4; length < root.bound() && branches.size() < wanted; length += 2) {
            const std::size_t before = std::exchange(branches, {}).size();
            const std::optional<NodeCounts> nodes =
                for_each_path(root, length, [&](const Path& path) {
                    branches.push_back(path);
                    return true;
                });
            if (!nodes) return std::nullopt;
            counts = *nodes;
            if (branches.size() < before) break;
        }
        return branches;
    }

    /// Returns what that took, or nothing if the deadline came first.
    std::optional<NodeCounts> for_each_path(Tree search, std::size_t length,
                                            const VisitPath& visit) const {
        search.start({}, length);
        for (std::size_t nodes = 0;; nodes += search.batch()) {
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
    const DuplicatePruners& pruners_;
    Deadline& deadline_;
    NodeCounts nodes_;
    std::uint64_t proving_ = 0;  // those of them in whole iterations
};

}  // namespace slidetb::core
