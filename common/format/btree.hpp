#pragma once

#include <map>
#include <string>

#include "common/format/source.hpp"

// LMDB 0.9's pages as a 64-bit machine writes them, read without liblmdb: that opens only files,
// only of its own word size, and trusts what they say. docs/format.md has the layout.
namespace slidetb::core {

/// Keys, and where their values are in the file.
using Records = std::map<std::string, Extent>;

bool starts_like_lmdb(const Source& file);

/// The records of the unnamed database in the file's first `length` bytes. Any bytes give those or
/// an Error, in linear time.
Records read_btree(const Source& file, std::uint64_t length);

/// How many pages the large value takes that starts on this page, or 0 if none does.
std::uint32_t overflow_pages(ByteView page);

}  // namespace slidetb::core
