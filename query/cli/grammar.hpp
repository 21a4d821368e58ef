#pragma once

#include "common/terminal/command_line.hpp"
#include "slidetb/slidetb.hpp"

namespace slidetb::cli {

/// In the order of the grammar's.
enum class Command { solve, hint, check, review, apply, random, export_boards, info, rank, unrank };

/// slidetb's commands and options.
Grammar grammar();

}  // namespace slidetb::cli
