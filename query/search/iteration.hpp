#pragma once

#include <list>
#include <mutex>

#include "common/system/avx2.hpp"
#include "common/system/workers.hpp"
#include "query/search/deadline.hpp"
#include "query/search/depth_first.hpp"

namespace slidetb::core {

/// One bound of IDA*. It searches the branches of the tree at once, for the first solution in their
/// order: a solution stops only the branches after its own. Each thread takes turns on a few of
/// them, its lanes, and calls in another thread whenever a seat is free.
///
/// Say that lanes are on branches 3, 4, 5 and 6, and 5 arrives. `winner_` becomes 5, so 6 stops and
/// 7 never starts. 3 and 4 run on, and if 4 arrives too, it wins: one thread would have met it
/// first.
template <class Estimate>
class Iteration {
public:
    /// All four must outlive it.
    Iteration(const DepthFirst<Estimate>& root, const std::vector<Path>& branches,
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
    struct Lane {
        DepthFirst<Estimate> search;
        std::size_t branch = 0;
    };
    using Lanes = std::list<Lane>;

    void join() {
        Lanes lanes;
        work(lanes);
    }

    void work(Lanes& lanes) try {
        while (lanes.size() < Estimate::lanes && next_ < winner_) {
            if (!take_branch(lanes.emplace_back(Lane{root_}))) lanes.pop_back();
        }
        while (!lanes.empty()) {
            if (deadline_.passed()) {
                cut_short_ = true;
                winner_ = 0;
            }
            if (next_ < winner_ && workers_.free_seats() > 0) {
                return workers_.for_each(2, [&](std::size_t i) { i == 0 ? work(lanes) : join(); });
            }
            if constexpr (Estimate::lanes > 1) {
                with_avx2([&] { take_turns(lanes); });  // pattern indexes count and shift bits
            } else {
                take_turns(lanes);
            }
        }
    } catch (...) {
        winner_ = 0;  // which stops every other thread
        throw;
    }

    void take_turns(Lanes& lanes) {
        for (unsigned turn = 0; turn < Deadline::nodes_per_check && !lanes.empty();) {
            for (auto lane = lanes.begin(); lane != lanes.end(); ++turn) {
                lane = step(*lane) ? std::next(lane) : lanes.erase(lane);
            }
        }
    }

    /// Returns false once the lane has nothing left to do.
    bool step(Lane& lane) {
        const Stepped stepped = lane.search.step();
        if (stepped == Stepped::going && lane.branch < winner_) return true;
        if (stepped == Stepped::arrived) {
            const std::scoped_lock lock(winning_);
            if (lane.branch < winner_) {
                winner_ = lane.branch;
                solution_ = lane.search.path();
            }
        }
        if (take_branch(lane)) return true;
        const std::scoped_lock lock(winning_);
        nodes_ += lane.search.nodes();
        return false;
    }

    /// Rare, so kept out of the copy of the loop that is compiled for AVX2.
    SLIDETB_RARE bool take_branch(Lane& lane) {
        lane.branch = next_++;
        if (lane.branch >= winner_) return false;
        lane.search.start(branches_[lane.branch], root_.bound());
        return true;
    }

    const DepthFirst<Estimate>& root_;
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
