#include "query/solver/solver_state.hpp"

#include "common/text/formatted.hpp"

namespace slidetb::core {
namespace {

std::function<void()> asking(const Settings& settings) {
    if (!settings.cancelled) return {};
    return [&] { settings.cancelled({}); };
}

/// The fast method races the clock, and threads that share a core only slow each other down.
unsigned threads_for(const Settings& settings) {
    const bool races = settings.method == Method::fast && settings.threads > 1;
    return races ? std::min(settings.threads, available_cores()) : settings.threads;
}

}  // namespace

SolverState::SolverState(TablebaseState& tablebase, const Settings& given)
    : settings(given), workers(threads_for(given), asking(given)), tablebase_(tablebase) {
    if (settings.time_limit && !(settings.time_limit->count() >= 0)) {
        throw Error(Code::invalid, "the time limit is negative or not a number");
    }
    if (settings.order && !std::ranges::is_permutation(*settings.order, all_moves)) {
        throw Error(Code::invalid, "an order has each of the four moves once");
    }
    if (!(settings.weight >= 1) || (settings.weight > 1 && settings.method != Method::astar)) {
        throw Error(Code::invalid, "a weight is at least 1, and only for the astar method");
    }
    if (settings.max_length && settings.method == Method::fast) {
        throw Error(Code::invalid,
                    "the fast method cannot prove that there is no solution of some length");
    }
    if (const std::optional<Part> part = settings.part) {
        if (part->number < 1 || part->number > part->count || part->count > Part::most) {
            throw Error(Code::invalid,
                        formatted("parts are numbered from 1 to their count, which is at most {}",
                                  Part::most));
        }
        if (!settings.max_length || settings.order || remembers_boards(settings.method)) {
            throw Error(Code::invalid,
                        "a part needs a greatest length, and is of IDA* in no set order");
        }
    }
    if (settings.order && settings.method != Method::dfs) require_shortest(settings, "an order");
    if (const std::optional<Shape> shape = shape_of(settings.goal)) {
        given_goal_ = own_goal(settings.goal, *shape);
    }
}

const GoalTables& SolverState::goal(Shape shape) const {
    if (!given_goal_) {
        return tablebase_.named(std::get<NamedGoal>(settings.goal), shape, settings.metric,
                                settings.method);
    }
    require_valid(shape);
    require_same_shape(shape, given_goal_->goal().shape());
    return *given_goal_;
}

const GoalTables* SolverState::find_goal(Shape shape) const {
    const bool fits = given_goal_ ? given_goal_->goal().shape() == shape : shape.valid();
    return fits ? &goal(shape) : nullptr;
}

void require_shortest(const Settings& settings, std::string_view what) {
    if (settings.part) {
        throw Error(Code::invalid, formatted("{} needs the whole search, not a part", what));
    }
    if (settings.is_exact()) return;
    throw Error(Code::invalid,
                formatted("{} needs shortest solutions, which the {}{} method may not find", what,
                          settings.weight > 1 ? "weighted " : "", name(settings.method)));
}

void require_exact(const Settings& settings, std::string_view what) {
    if (settings.max_length) {
        throw Error(Code::invalid, formatted("{} takes no greatest length", what));
    }
    require_shortest(settings, what);
}

}  // namespace slidetb::core
