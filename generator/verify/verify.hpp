#pragma once

#include <filesystem>

#include "common/workers/workers.hpp"
#include "generator/progress.hpp"

namespace slidetb::core {

/// Proves, entry by entry and through the reader that ships, that a database is intact and gives
/// only shortest solutions. Returns how many entries it checked, or throws.
std::uint64_t verify(const std::filesystem::path& path, Workers& workers,
                     const StepReport& progress);

}  // namespace slidetb::core
