#pragma once

#include <filesystem>
#include <optional>
#include <vector>

namespace slidetb::core {

/// An environment variable; empty if it is not set.
std::string variable(const char* name);

/// The paths in a variable such as PATH.
std::vector<std::filesystem::path> path_list(const char* name);

/// What parts them.
extern const char path_list_separator;

/// Where the user's apps keep their data, if the environment names a home.
std::optional<std::filesystem::path> user_data_root();

/// Where apps keep the data that all users share.
std::vector<std::filesystem::path> shared_data_roots();

/// The running program, and the file that this code was loaded from. Empty if that is not known.
std::filesystem::path program_path();
std::filesystem::path library_path();

}  // namespace slidetb::core
