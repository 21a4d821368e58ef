#pragma once

#include "common/system/file.hpp"

namespace slidetb::core {

/// Appends the seal to a closed LMDB file of so many pages.
void seal(const File& file, std::uint64_t pages, std::uint64_t page_size);

}  // namespace slidetb::core
