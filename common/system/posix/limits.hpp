#pragma once

#include <cstdint>
#include <filesystem>

// What Linux's control groups, of either version, allow this process. `root` is where `proc` and
// `sys` are. With no limit, each is the highest number.

namespace slidetb::core {

std::uint64_t memory_in_control_groups(const std::filesystem::path& root);
/// A part of a core counts as one.
std::uint64_t cores_in_control_groups(const std::filesystem::path& root);

}  // namespace slidetb::core
