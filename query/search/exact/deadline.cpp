#include "query/search/exact/deadline.hpp"

#include <limits>

#include "common/text/formatted.hpp"

namespace slidetb::core {

namespace {

Seconds limit_of(const Settings& settings) {
    const Seconds limit =
        settings.time_limit.value_or(Seconds(settings.method == Method::fast ? 1 : 60));
    return limit > Seconds::zero() ? limit : Seconds(std::numeric_limits<double>::infinity());
}

}  // namespace

Deadline::Deadline(const Settings& settings, const Goal& goal, Shape shape,
                   const std::atomic<bool>* abandoned)
    : settings_(settings),
      abandoned_(abandoned),
      limit_(limit_of(settings)),
      progress_{&goal, shape} {}

Deadline::Deadline(Deadline& whole, Seconds part)
    : settings_(whole.settings_),
      abandoned_(whole.abandoned_),
      whole_(&whole),
      limit_(std::min(part, whole.left())) {}

bool Deadline::passed() {
    if (state_ != State::running) return true;
    Progress progress = progress_;
    progress.spent = spent();
    progress.lower_bound = lower_bound_;
    progress.out_of_reach = looks_out_of_reach(progress.spent);
    if (progress.spent > limit_) {
        state_ = State::out_of_time;
    } else if (whole_ != nullptr ? whole_->passed()
                                 : (abandoned_ != nullptr && *abandoned_) ||
                                       (settings_.cancelled && settings_.cancelled(progress))) {
        state_ = State::cancelled;
    }
    return state_ != State::running;
}

/// A random board is about a quarter farther than its tiles' distances and conflicts, and each move
/// more makes a search over twice as long. The first second may have gone into reading tables.
bool Deadline::looks_out_of_reach(Seconds spent) const {
    if (first_bound_ == 0 || spent < Seconds(1)) return false;
    const unsigned bound = lower_bound_;
    const Seconds horizon = std::min(limit_, Seconds(3600));
    for (unsigned left = std::max(first_bound_ * 5 / 4, bound + 2); left > bound; --left) {
        spent *= 2.4;
        if (spent > horizon) return true;
    }
    return false;
}

Seconds Deadline::left() const {
    return limit_ - spent();
}

void Deadline::found(unsigned length) {
    if (whole_ != nullptr) whole_->found(length);
    if (!settled_) progress_.length = length;
}

void Deadline::prove(unsigned bound) {
    if (settled_) return;
    if (whole_ != nullptr) whole_->prove(bound);
    for (unsigned known = lower_bound_; known < bound;) {
        if (lower_bound_.compare_exchange_weak(known, bound)) return;
    }
}

Error Deadline::refusal() {
    passed();  // A search may only have asked a part of this deadline.
    const unsigned bound = lower_bound_;
    const auto refused = [&](const std::string& cause, Remedy remedy) {
        return Error(Code::gave_up,
                     formatted("{}; the board takes at least {} moves", cause, bound), remedy,
                     bound);
    };
    switch (state_) {
        case State::out_of_time:
            return refused(formatted("out of time after {:g} s", limit_.count()), progress_.remedy);
        case State::out_of_memory:
            return refused("the search has run out of memory",
                           remembers_boards(settings_.method) ? Remedy::use_idastar : Remedy::none);
        default: return {Code::gave_up, "cancelled", Remedy::none, bound};
    }
}

}  // namespace slidetb::core
