#pragma once

#include <limits>

#include "query/search/iteration.hpp"

namespace slidetb::core {

/// The lengths that a search need look at, both included. `least` must be a true lower bound, with
/// the parity of every solution.
struct Lengths {
    unsigned least = 0;
    unsigned most = std::numeric_limits<unsigned>::max();
};

/// Depth-first searches with a rising bound. It finds the first shortest solution in an order of
/// moves, whatever the estimate, the pruner and the number of threads.
template <class Estimate>
class IdaStar {
public:
    /// The board must be solvable. Everything passed by reference must outlive the search.
    IdaStar(const Board& board, const Estimate& estimate, MoveOrder order,
            DuplicatePruners& pruners, Deadline& deadline)
        : board_(board),
          estimate_(estimate),
          order_(order),
          pruners_(pruners),
          deadline_(deadline) {}

    /// With no path, the lower bound is past `lengths.most` unless the deadline came first.
    Found first(Lengths lengths, Workers& workers) {
        if (estimate_.value() == 0) return {Path{}, 0, {}};
        unsigned bound = std::max(lengths.least, estimate_.value());
        for (bound += (bound - lengths.least) % 2; bound <= lengths.most; bound += 2) {
            deadline_.prove(bound);
            const DepthFirst<Estimate> root = depth_first(bound, length_worth_building());
            const std::vector<Path> branches = cut(root, workers.seats());
            Iteration iteration(root, branches, deadline_, workers);
            std::optional<Path> path = iteration.run();
            nodes_ += iteration.nodes();
            if (path || iteration.cut_short()) return {std::move(path), bound, nodes_};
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
        return for_each_path(depth_first(bound, DuplicatePruner::shortest), bound, visit)
            .has_value();
    }

private:
    static constexpr std::uint64_t nodes_per_branch = 200;
    static constexpr std::uint64_t branches_per_lane = 512;

    DepthFirst<Estimate> depth_first(unsigned bound, unsigned duplicate_length) {
        return {board_, estimate_,
                pruners_.get(board_.shape(), order_, duplicate_length, deadline_), bound};
    }

    /// Each two moves more make a pruner several times as slow to build. Past twelve, that costs
    /// more than it saves.
    unsigned length_worth_building() const {
        unsigned length = 6;
        for (const std::uint64_t worth : {2'000U, 100'000U, 5'000'000U}) {
            if (nodes_.generated > worth) length += 2;
        }
        return length;
    }

    /// Cuts the tree at one depth into branches: enough to share out evenly, each worth starting.
    std::vector<Path> cut(const DepthFirst<Estimate>& root, unsigned seats) {
        std::vector<Path> branches(1);
        const std::uint64_t lanes = std::uint64_t{seats} * Estimate::lanes;
        if (lanes == 1) return branches;
        const std::uint64_t wanted =
            std::min(nodes_.generated / nodes_per_branch, branches_per_lane * lanes);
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
        nodes_ += *nodes;
        return branches;
    }

    /// Returns what that took, or nothing if the deadline came first.
    std::optional<NodeCounts> for_each_path(DepthFirst<Estimate> search, unsigned length,
                                            const std::function<bool(const Path&)>& visit) const {
        search.start({}, length);
        for (unsigned steps = 0;; ++steps) {
            if (steps % Deadline::nodes_per_check == 0 && deadline_.passed()) return std::nullopt;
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
};

}  // namespace slidetb::core
