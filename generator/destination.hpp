#pragma once

#include <filesystem>

#include "common/puzzle/frame.hpp"

namespace slidetb::core {

/// Where files of a format go by default, made if need be.
std::filesystem::path make_user_data_folder(unsigned format);

/// Throws if the file's disk is known to have less room than that.
void require_room(const std::filesystem::path& path, std::uint64_t bytes);

/// Throws unless a database may be written there: over nothing, over a database, or, if `forced`,
/// over any regular file.
void require_replaceable(const std::filesystem::path& path, bool forced);

/// A name in the folder for a frame's tables: a free one, or one that holds just those tables.
std::filesystem::path name_in(const std::filesystem::path& folder, const Frame& frame);

}  // namespace slidetb::core
