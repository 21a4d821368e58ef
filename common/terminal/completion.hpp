#pragma once

#include "common/terminal/command_line.hpp"

namespace slidetb::cli {

/// The script that teaches bash, zsh or fish a program's commands, options and their values.
std::string completion(const Grammar& grammar, std::string_view shell);

}  // namespace slidetb::cli
