#include "query/solve/context.hpp"

namespace slidetb::core {

Context::Context(std::shared_ptr<Engine> shared, Settings given)
    : engine(std::move(shared)), settings(std::move(given)), workers(settings.threads) {
    if (settings.time_limit && !(settings.time_limit->count() >= 0)) {
        throw failure(Code::invalid, "the time limit is negative or not a number");
    }
    if (settings.order && !std::ranges::is_permutation(*settings.order, all_moves)) {
        throw failure(Code::invalid, "an order has each of the four moves once");
    }
    if (settings.order) require_exact("an order");
    if (const auto* goal = std::get_if<slidetb::Board>(&settings.goal)) {
        given_goal_.emplace(engine->databases, Board(*goal), settings.metric);
    }
}

void Context::require_exact(std::string_view what) const {
    if (settings.method != Method::fast) return;
    throw failure(Code::invalid, what,
                  " needs shortest solutions, which the fast method may not find");
}

const Puzzle& Context::puzzle(Shape shape) const {
    require_valid(shape);
    if (!given_goal_) {
        return engine->puzzle(std::get<NamedGoal>(settings.goal), shape, settings.metric);
    }
    require_same_shape(shape, given_goal_->goal().shape());
    return *given_goal_;
}

const Puzzle* Context::find_puzzle(Shape shape) const {
    const bool fits = given_goal_ ? given_goal_->goal().shape() == shape : shape.valid();
    return fits ? &puzzle(shape) : nullptr;
}

}  // namespace slidetb::core
