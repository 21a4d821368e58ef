#pragma once

#include <algorithm>

#include "common/system/memory.hpp"

namespace slidetb::core {

/// What the searches of one call may take between them, unless less is available.
inline constexpr std::uint64_t search_memory_cap = std::uint64_t{1} << 30U;

inline std::uint64_t search_memory() {
    return std::min(search_memory_cap, available_memory() / 2);
}

}  // namespace slidetb::core
