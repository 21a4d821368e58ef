#pragma once

#include <string_view>

// What the name of a key, a column or a label says of the board under it.

namespace slidetb::core {

enum class Role { none, board, goal };

/// By any word in it, in any case: `goal_state`, `startBoard`, `Initial position`. The weak
/// words, `end`, `final` and `solved`, are also common in titles.
Role role_of(std::string_view name, bool weak_words = true);

/// Whether words give a role and say nothing else, as those with no colon have to: `Goal state`.
bool is_only_a_name(std::string_view words);

/// That of a line of words, if they are only a name.
Role role_of_title(std::string_view title);

/// Whether it is the name that always means a goal, whatever is under it, at any depth.
bool is_goal_itself(std::string_view name);

}  // namespace slidetb::core
