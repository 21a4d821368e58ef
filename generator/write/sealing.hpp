#pragma once

#include "generator/write/atomic_file.hpp"
#include "generator/write/lmdb.hpp"

namespace slidetb::core {

/// Closes the file's environment, which must have no transaction open, and appends the seal.
/// Returns the file's size.
std::uint64_t seal(const AtomicFile& file, lmdb::Environment environment);

}  // namespace slidetb::core
