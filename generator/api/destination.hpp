#pragma once

#include <filesystem>

#include "generator/plan/plan.hpp"

namespace slidetb::core {

/// Where files go by default, made if need be.
std::filesystem::path make_user_data_folder();

/// Throws if the file's disk is known to have less room than that.
void require_room(const std::filesystem::path& path, std::uint64_t bytes);

/// Throws unless a database may be written there: over nothing, over a database, or, if `forced`,
/// over any regular file.
void require_replaceable(const std::filesystem::path& path, bool forced);

/// Whether there is a database there that a search would prefer to the plan's.
bool holds_stronger_tables(const std::filesystem::path& path, const Plan& plan);

/// A name in the folder for a frame's tables: a free one, or one that holds just those tables.
std::filesystem::path name_in(const std::filesystem::path& folder, const Plan& plan);

/// The file itself; or if there is none, and it is a size, those of the user's data folder with
/// tables of that size. An empty path means all that are there. Throws if that leaves none.
std::vector<std::filesystem::path> files_meant_by(const std::filesystem::path& path);

}  // namespace slidetb::core
