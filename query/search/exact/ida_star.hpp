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
    /// It returns, to be called again, after the iteration that takes its effort past this.
    std::uint64_t most_effort = UINT64_MAX;
    /// It leaves out the other parts of each iteration, so its bounds are not the board's.
    Part part{};

    Deepening until(std::uint64_t effort) const { return {stride, wanted, plain, effort, part}; }
    Deepening in(Part one) const { return {stride, wanted, plain, most_effort, one}; }
};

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
        const auto [stride, wanted, plain, most_effort, part] = how;
        part_ = part;
        last_bound_ = lengths.most;
        Workers alone(1);
        Workers& workers = plain ? alone : shared;
        proving_ = lengths.effort;
        if (estimate_.value() == 0) return {Path{}, 0, {}};
        unsigned bound = std::max(lengths.least, estimate_.value());
        for (bound += (bound - lengths.least) % stride; bound <= lengths.most; bound += stride) {
            deadline_.prove(bound);
            if (proving_ > most_effort) return {{}, bound, nodes_, false, proving_};
            Tree root =
                depth_first(bound, plain ? DuplicatePruner::shortest : length_worth_building());
            Pass pass = wanted != Wanted::first ? try_promising_paths(root, workers) : Pass{};
            if (!pass.ends_search() && wanted != Wanted::promising) {
                pass = run(root, growth * proving_, workers);
                proving_ += pass.nodes.generated;
            }
            if (pass.ends_search()) return {std::move(pass.path), bound, nodes_};
        }
        deadline_.prove(bound);
        return {{}, bound, nodes_, true, proving_};
    }

    /// Visits every solution, given as the bound the length of the shortest, until `visit` returns
    /// false. Returns false if the deadline came first.
    bool all(unsigned bound, const std::function<bool(const Path&)>& visit) {
        if (estimate_.value() > bound) return true;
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
    static constexpr std::uint64_t branches_per_thread = 1024;
    static constexpr std::uint64_t branches_per_part = 128;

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
            cut(root, part_.count > 1 ? for_parts(root.bound()) : for_threads, pass.nodes);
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

    Tree depth_first(unsigned bound, unsigned duplicate_length) {
        // Many tables share a batch out among them, so they need a wide one to overlap their waits
        // for memory. But that takes a while to set up and to fill.
        const bool has_many_tables = estimate_.state_bytes() > 2 * sizeof(StateBlock);
        const std::size_t batch = has_many_tables && proving_ > 1'000'000 ? Estimate::batch : 128;
        return {board_, estimate_,
                pruners_.get(board_.shape(), order_, duplicate_length, deadline_), bound,
                std::min(batch, Estimate::batch)};
    }

    unsigned length_worth_building() const {
        // Sequences with the same slides need not have the same runs.
        if (Rules::has_runs) return DuplicatePruner::shortest;
        // All parts must cut the same tree.
        if (part_.count > 1) return DuplicatePruner::longest;
        unsigned length = 6;
        for (const std::uint64_t worth : {2'000U, 50'000U, 300'000U}) {
            if (proving_ > worth) length += 2;
        }
        return length;
    }

    /// Every part has to list all branches, so the smaller trees before the last get fewer.
    std::uint64_t for_parts(unsigned bound) const {
        return branches_per_part * part_.count >> std::min(last_bound_ - bound, 32U);
    }

    /// Cuts the tree at one depth into about so many branches, and deals them out to the parts in
    /// turn. Returns this part's, or nothing if the deadline came first.
    std::optional<std::vector<Path>> cut(const Tree& root, std::uint64_t wanted,
                                         NodeCounts& counts) const {
        std::vector<Path> branches(part_.number == 1 ? 1 : 0);
        std::uint64_t width = 1;
        for (unsigned length = 4; length < root.bound() && width < wanted; length += 2) {
            const std::uint64_t before = std::exchange(width, 0);
            branches.clear();
            const std::optional<NodeCounts> nodes =
                for_each_path(root, length, [&](const Path& path) {
                    if (width++ % part_.count + 1 == part_.number) branches.push_back(path);
                    return true;
                });
            if (!nodes) return std::nullopt;
            counts = *nodes;
            if (width < before) break;
        }
        return branches;
    }

    /// Returns what that took, or nothing if the deadline came first.
    std::optional<NodeCounts> for_each_path(Tree search, std::size_t length,
                                            const std::function<bool(const Path&)>& visit) const {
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
    Part part_;
    unsigned last_bound_ = 0;
    NodeCounts nodes_;
    std::uint64_t proving_ = 0;  // those of them in whole iterations
};

}  // namespace slidetb::core
