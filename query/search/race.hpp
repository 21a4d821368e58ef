#pragma once

#include <list>
#include <mutex>

#include "common/system/avx2.hpp"
#include "common/system/crew.hpp"
#include "query/search/descent.hpp"
#include "query/search/watch.hpp"

namespace slidetb::core {

/// Searches the branches of one tree at once, for the first solution in their order: a solution
/// stops only the branches after its own. Each thread takes turns on a few descents, its lanes, and
/// calls in another thread whenever the crew has a seat free.
template <class Estimate>
class Race {
public:
    /// All four must outlive it.
    Race(const Descent<Estimate>& root, const std::vector<Path>& branches, const Watch& watch,
         Crew& crew)
        : root_(root), branches_(branches), watch_(watch), crew_(crew), winner_(branches.size()) {}

    std::optional<Path> run() {
        join();
        return solution_;
    }

    std::uint64_t expanded() const { return expanded_; }

private:
    struct Lane {
        Descent<Estimate> descent;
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
            watch_.check(root_.bound());
            if (next_ < winner_ && crew_.has_free_seat()) {
                return crew_.for_each(2, [&](std::size_t i) { i == 0 ? work(lanes) : join(); });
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
        for (unsigned turn = 0; turn < Watch::nodes_per_check && !lanes.empty();) {
            for (auto lane = lanes.begin(); lane != lanes.end(); ++turn) {
                lane = step(*lane) ? std::next(lane) : lanes.erase(lane);
            }
        }
    }

    /// Returns false once the lane has nothing left to do.
    bool step(Lane& lane) {
        const Outcome outcome = lane.descent.step();
        if (outcome == Outcome::going && lane.branch < winner_) return true;
        if (outcome == Outcome::arrived) {
            const std::scoped_lock lock(winning_);
            if (lane.branch < winner_) {
                winner_ = lane.branch;
                solution_ = lane.descent.path();
            }
        }
        if (take_branch(lane)) return true;
        expanded_ += lane.descent.expanded();
        return false;
    }

    /// Rare, so kept out of the copy of the loop that is compiled for AVX2.
    [[gnu::noinline]] bool take_branch(Lane& lane) {
        lane.branch = next_++;
        if (lane.branch >= winner_) return false;
        lane.descent.start(branches_[lane.branch], root_.bound());
        return true;
    }

    const Descent<Estimate>& root_;
    const std::vector<Path>& branches_;
    const Watch& watch_;
    Crew& crew_;
    std::atomic<std::size_t> winner_;  // the first branch known to have a solution
    std::atomic<std::size_t> next_ = 0;
    std::atomic<std::uint64_t> expanded_ = 0;
    std::mutex winning_;
    std::optional<Path> solution_;
};

}  // namespace slidetb::core
