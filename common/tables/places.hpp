#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

#include "common/error.hpp"

namespace slidetb::core {

/// Where `slidetb-gen` puts tables by default, if the environment names a home.
std::optional<std::filesystem::path> user_data_folder();

/// `SLIDETB_PATH`, the user's data folder, the shared ones, and those installed with the running
/// program and with the library.
std::vector<std::filesystem::path> default_places();

/// The `*.mdb` files of a folder that are not hidden, by name, and then those of its subfolder
/// `format-2`. `fail` hears why one cannot be listed.
std::vector<std::filesystem::path> databases_in(const std::filesystem::path& folder,
                                                const std::function<void(const Error&)>& fail);

}  // namespace slidetb::core
