#pragma once

#include <mutex>

#include "common/system/avx2.hpp"
#include "common/workers/workers.hpp"
#include "query/search/exact/deadline.hpp"
#include "query/search/exact/depth_first.hpp"

namespace slidetb::core {

/// One bound of IDA*. It searches the branches of the tree at once, for the first solution in their
/// order: a solution stops only the branches after its own. A thread calls in another whenever one
/// is idle.
///
/// Say that threads are on branches 3, 4, 5 and 6, and 5 arrives. `winner_` becomes 5, so 6 stops
/// and 7 never starts. 3 and 4 run on, and if 4 arrives too, it wins: one thread would have met it
/// first.
template <class Rules, class Estimate>
class Iteration {
public:
    /// All four must outlive it.
    Iteration(const DepthFirst<Rules, Estimate>& root, const std::vector<Path>& branches,
              Deadline& deadline, Workers& workers)
        : root_(root),
          branches_(branches),
          deadline_(deadline),
          workers_(workers),
          winner_(branches.size()) {}

    std::optional<Path> run() {
        join();
        return cut_short_ ? std::nullopt : solution_;
    }

    /// Whether the deadline came first.
    bool cut_short() const { return cut_short_; }
    NodeCounts nodes() const { return nodes_; }

private:
    void join() {
        DepthFirst<Rules, Estimate> search = root_;
        if (std::size_t branch = 0; take_branch(search, branch)) work(search, branch);
        const std::scoped_lock lock(winning_);
        nodes_ += search.nodes();
    }

    void work(DepthFirst<Rules, Estimate>& search, std::size_t branch) try {
        while (!deadline_.passed()) {
            if (next_ < winner_ && workers_.idle_threads() > 0) {
                return workers_.for_each(
                    2, [&](std::size_t i) { i == 0 ? work(search, branch) : join(); });
            }
            const Stepped stepped = go_on(search);
            if (stepped == Stepped::going && branch < winner_) continue;
            if (stepped == Stepped::arrived) win(branch, search.path());
            if (!take_branch(search, branch)) return;
        }
        cut_short_ = true;
        winner_ = 0;
    } catch (...) {
        winner_ = 0;  // which stops every other thread
        throw;
    }

    static Stepped go_on(DepthFirst<Rules, Estimate>& search) {
        const auto steps = [&] {
            Stepped stepped = Stepped::going;
            for (std::size_t nodes = 0;
                 nodes < Deadline::nodes_per_check && stepped == Stepped::going;
                 nodes += search.batch() / 4 + 1) {
                stepped = search.step();
            }
            return stepped;
        };
        // The estimates that take batches count and shift bits.
        if constexpr (Estimate::batch > 1) return with_avx2(steps);
        return steps();
    }

    bool take_branch(DepthFirst<Rules, Estimate>& search, std::size_t& branch) {
        branch = next_++;
        if (branch >= winner_) return false;
        search.start(branches_[branch]);
        return true;
    }

    void win(std::size_t branch, Path solution) {
        const std::scoped_lock lock(winning_);
        if (branch >= winner_) return;
        winner_ = branch;
        solution_ = std::move(solution);
    }

    const DepthFirst<Rules, Estimate>& root_;
    const std::vector<Path>& branches_;
    Deadline& deadline_;
    Workers& workers_;
    std::atomic<std::size_t> winner_;  // the first branch known to have a solution
    std::atomic<std::size_t> next_ = 0;
    std::atomic<bool> cut_short_ = false;
    std::mutex winning_;
    NodeCounts nodes_;
    std::optional<Path> solution_;
};

}  // namespace slidetb::core
