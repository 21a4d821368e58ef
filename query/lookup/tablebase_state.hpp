#pragma once

#include "common/puzzle/goal.hpp"
#include "common/system/shared_list.hpp"
#include "query/lookup/goal_tables.hpp"
#include "slidetb/tablebase.hpp"

namespace slidetb::core {

/// What the copies of a Tablebase share. Safe to share between threads.
class TablebaseState {
public:
    explicit TablebaseState(const std::vector<std::filesystem::path>& paths) : databases(paths) {
        if (!paths.empty()) built_in_.emplace(built_in_databases());
    }
    explicit TablebaseState(std::span<const ByteView> buffers) : databases(buffers) {}

    /// Throws if the goal does not fit the shape.
    std::unique_ptr<GoalTables> own(const Goal& goal, Shape shape, Metric metric,
                                    Method method = Method::automatic) {
        const Colouring colouring = colouring_of(goal, shape);
        return std::make_unique<GoalTables>(databases_for(colouring, metric, method), colouring,
                                            metric);
    }

    /// A named goal's tables are kept from one call to the next.
    const GoalTables& named(NamedGoal goal, Shape shape, Metric metric,
                            Method method = Method::automatic) {
        const bool only_given = method == Method::table;
        const Named* known = named_.find([&](const Named& other) {
            return other.tables.goal().shape() == shape && other.goal == goal &&
                   other.tables.metric() == metric && other.only_given == only_given;
        });
        if (known != nullptr) return known->tables;
        const Colouring colouring = colouring_of(goal, shape);
        DatabaseSet& own = databases_for(colouring, metric, method);
        return named_.add([&] { return Named{goal, only_given, {own, colouring, metric}}; }).tables;
    }

    DatabaseSet databases;

private:
    struct Named {
        NamedGoal goal;
        bool only_given;
        GoalTables tables;
    };

    /// The built-in ones, if files were given and have no table for the goal. But under `table`,
    /// only those files count.
    DatabaseSet& databases_for(const Colouring& goal, Metric metric, Method method) {
        const bool falls_back =
            built_in_ && method != Method::table && !databases.may_serve(goal, metric);
        return falls_back ? *built_in_ : databases;
    }

    std::optional<DatabaseSet> built_in_;
    SharedList<Named> named_;
};

}  // namespace slidetb::core
