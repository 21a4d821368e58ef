#pragma once

#include "common/format/lmdb.hpp"

namespace slidetb::core {

/// Closes the file's environment, which must have no transaction open, and appends the seal.
void seal(const File& file, lmdb::Environment environment);

}  // namespace slidetb::core
