#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "common/puzzle/board.hpp"

namespace slidetb::core {

/// Where `slidetb-gen` puts tables by default, if the environment names a home.
std::optional<std::filesystem::path> user_data_folder();

/// `SLIDETB_PATH`, the user's data folder, and the folder installed with the running program.
std::vector<std::filesystem::path> default_places();

/// The command that makes the tables for a goal, if its size has any.
std::optional<std::string> generating_command(const Board& goal);

}  // namespace slidetb::core
