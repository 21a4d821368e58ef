#pragma once

#include "common/puzzle/goal.hpp"
#include "common/system/shared_list.hpp"
#include "query/lookup/goal_tables.hpp"

namespace slidetb::core {

/// What the copies of a Tablebase share. Safe to share between threads.
class TablebaseState {
public:
    template <class From>
    explicit TablebaseState(const From& from) : databases(from) {}

    /// Throws unless the shape is valid.
    const GoalTables& named(NamedGoal goal, Shape shape, Metric metric) {
        const Named* known = named_.find([&](const Named& other) {
            return other.tables.goal().shape() == shape && other.goal == goal &&
                   other.tables.metric() == metric;
        });
        if (known != nullptr) return known->tables;
        return named_
            .add([&] {
                return Named{goal, {databases, colouring_of(goal, shape), metric}};
            })
            .tables;
    }

    DatabaseSet databases;

private:
    struct Named {
        NamedGoal goal;
        GoalTables tables;
    };

    SharedList<Named> named_;
};

}  // namespace slidetb::core
