#include "query/search/deadline.hpp"

#include "common/system/memory.hpp"

namespace slidetb::core {

Deadline::Deadline(const Settings& settings, BoardView goal, const std::atomic<bool>& abandoned)
    : settings_(settings),
      abandoned_(abandoned),
      limit_(settings.time_limit.value_or(Seconds(60))),
      progress_{goal} {}

bool Deadline::passed() {
    if (state_ != State::running) return true;
    Progress progress = progress_;
    progress.spent = Clock::now() - start_;
    progress.lower_bound = lower_bound_;
    if (limit_ > Seconds::zero() && progress.spent > limit_) {
        state_ = State::out_of_time;
    } else if (abandoned_ || (settings_.cancelled && settings_.cancelled(progress))) {
        state_ = State::cancelled;
    }
    return state_ != State::running;
}

void Deadline::prove(unsigned bound) {
    for (unsigned known = lower_bound_; known < bound && !settled_;) {
        if (lower_bound_.compare_exchange_weak(known, bound)) return;
    }
}

RemediableError Deadline::refusal() const {
    const std::string bound = concat("; the board takes at least ", lower_bound_.load(), " moves");
    switch (state_) {
        case State::out_of_time:
            return failure(Code::gave_up, progress_.remedy, "out of time after ", limit_.count(),
                           " s", bound);
        case State::out_of_memory:
            return failure(Code::gave_up, Remedy::use_idastar, "the search has used its ",
                           bytes_text(memory_), " of memory", bound);
        default: return failure(Code::gave_up, Remedy::none, "cancelled");
    }
}

}  // namespace slidetb::core
