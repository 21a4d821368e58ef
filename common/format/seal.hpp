#pragma once

#include <vector>

#include "common/format/bytes.hpp"

namespace slidetb::core {

inline constexpr std::uint32_t latest_format = 2;

struct Extent {
    std::uint64_t offset = 0;
    std::uint64_t length = 0;
};

/// The record after LMDB's last page. LMDB's pages have no checksums, so the seal vouches for those
/// that say where the values are.
struct Seal {
    std::uint64_t body_length = 0;
    std::uint64_t body_checksum = 0;
    std::uint64_t tree_checksum = 0;
    std::vector<Extent> tree;  // the meta, branch and leaf pages
    std::uint32_t format = 1;

    Bytes encode() const;

    /// Reads the seal, and checks it, the file's length and the tree.
    static Seal check(ByteView file);

    /// Checks every byte of the file, padding included.
    void check_body(ByteView file) const;
};

/// Whether the file ends as a slidetb database of any version does.
bool has_seal(ByteView file);

std::uint64_t checksum(ByteView file, std::span<const Extent> extents);

}  // namespace slidetb::core
