#pragma once

#include <cstdint>
#include <filesystem>

namespace slidetb::core {

/// The least that Linux's control groups, of either version, leave this process. `root` is where
/// `proc` and `sys` are.
std::uint64_t left_in_control_groups(const std::filesystem::path& root);

}  // namespace slidetb::core
