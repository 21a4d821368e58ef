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

/// A folder's files of later formats are in this subfolder, since release 1.0 stops at any that it
/// cannot read.
inline constexpr const char* later_formats_folder = "format-2";

/// The `*.mdb` files of a folder and of that subfolder, each by name.
std::vector<std::filesystem::path> databases_in(const std::filesystem::path& folder);

/// The bytes of the databases in data/ that the build compiles in.
std::span<const ByteView> built_in_databases();

}  // namespace slidetb::core
