#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "common/format/bytes.hpp"

namespace slidetb::core {

/// Where `slidetb-gen` puts tables by default, if the environment names a home.
std::optional<std::filesystem::path> user_data_folder();

/// `SLIDETB_PATH`, the user's data folder, the shared ones, and those installed with the running
/// program and with the library.
std::vector<std::filesystem::path> default_places();

/// The bytes of data/small.mdb, which the build compiles in.
ByteView built_in_database();

}  // namespace slidetb::core
