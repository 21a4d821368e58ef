#pragma once

#include <array>
#include <string_view>
#include <variant>

#include "common/puzzle/board.hpp"

namespace slidetb::core {

enum class NamedGoal {
    last,    // 1 2 … blank
    first,   // blank 1 2 …
    spiral,  // clockwise from the top left, the blank where the spiral ends
};

inline constexpr std::array named_goals{NamedGoal::last, NamedGoal::first, NamedGoal::spiral};

std::string_view name(NamedGoal goal);

/// A goal by name, which fits every shape, or one particular board.
using Goal = std::variant<NamedGoal, Board>;

/// Throws if the goal is a board of another shape.
Board goal_board(const Goal& goal, Shape shape);

}  // namespace slidetb::core
