#pragma once

#include <variant>

#include "query/lookup/goal_tables.hpp"
#include "query/search/exact/distance_tables.hpp"
#include "query/search/exact/patterns.hpp"

namespace slidetb::core {

/// A goal that asks for a little less is searched as the few ordinary goals that meet it, each with
/// its own guide.
struct EachNumbering {
    friend bool operator==(EachNumbering, EachNumbering) = default;
};

/// The tables that guide a search, if any do.
using Guide = std::variant<std::monostate, const Walker*, const Patterns*, const ColourTables*,
                           EachNumbering, const DistanceTables*>;

/// Throws if the method needs tables, and there are none.
Guide guide_for(const GoalTables& goal, Method method);

}  // namespace slidetb::core
