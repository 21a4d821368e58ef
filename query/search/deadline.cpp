#include "query/search/deadline.hpp"

#include <limits>

#include "common/system/memory.hpp"

namespace slidetb::core {

namespace {

Seconds limit_of(const Settings& settings) {
    const Seconds limit =
        settings.time_limit.value_or(Seconds(settings.method == Method::fast ? 1 : 60));
    return limit > Seconds::zero() ? limit : Seconds(std::numeric_limits<double>::infinity());
}

}  // namespace

Deadline::Deadline(const Settings& settings, BoardView goal, const std::atomic<bool>& abandoned)
    : settings_(settings), abandoned_(abandoned), limit_(limit_of(settings)), progress_{goal} {}

Deadline::Deadline(Deadline& whole, Seconds part)
    : settings_(whole.settings_),
      abandoned_(whole.abandoned_),
      whole_(&whole),
      limit_(std::min(part, whole.left())) {}

bool Deadline::passed() {
    if (state_ != State::running) return true;
    Progress progress = progress_;
    progress.spent = Clock::now() - start_;
    progress.lower_bound = lower_bound_;
    if (progress.spent > limit_) {
        state_ = State::out_of_time;
    } else if (whole_ != nullptr
                   ? whole_->passed()
                   : abandoned_ || (settings_.cancelled && settings_.cancelled(progress))) {
        state_ = State::cancelled;
    }
    return state_ != State::running;
}

Seconds Deadline::left() const {
    return limit_ - (Clock::now() - start_);
}

void Deadline::found(unsigned length) {
    if (whole_ != nullptr) whole_->found(length);
    if (!settled_) progress_.length = length;
}

void Deadline::prove(unsigned bound) {
    if (whole_ != nullptr) whole_->prove(bound);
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
