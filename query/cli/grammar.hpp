#pragma once

#include "common/terminal/command_line.hpp"
#include "slidetb/slidetb.hpp"

namespace slidetb::cli {

/// In the order of the grammar's.
enum class Command { solve, hint, check, review, apply, random, export_boards, info, rank, unrank };

/// The forms that a user can ask for.
inline constexpr auto output_forms =
    std::span(choices_of<Form>).first(static_cast<std::size_t>(Form::csv) + 1);

/// slidetb's commands and options.
Grammar grammar();

}  // namespace slidetb::cli
