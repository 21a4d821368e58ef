#pragma once

#include <map>
#include <string_view>

#include "common/format/bytes.hpp"

// LMDB 0.9's pages as a 64-bit machine writes them, read without liblmdb: that opens only files,
// only of its own word size, and trusts what they say. docs/format.md has the layout.
namespace slidetb::core {

/// Keys and values, pointing into the file.
using Records = std::map<std::string_view, ByteView>;

bool starts_like_lmdb(ByteView file);

/// The records of the unnamed database. Any bytes give those or an Error, in linear time.
Records read_btree(ByteView file);

/// How many pages the large value takes that starts on this page, or 0 if none does.
std::uint32_t overflow_pages(ByteView page);

}  // namespace slidetb::core
