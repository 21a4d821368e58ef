#pragma once

#include <vector>

#include "common/format/bytes.hpp"
#include "common/system/file.hpp"

namespace slidetb::core {

inline constexpr std::uint32_t format_version = 1;

struct Extent {
    std::uint64_t offset = 0;
    std::uint64_t length = 0;
};

/// The record after LMDB's last page. LMDB trusts its file, and crashes on a damaged one, so the
/// seal vouches for every page that LMDB follows pointers in before LMDB sees any of them.
struct Seal {
    std::uint64_t body_length = 0;
    std::uint64_t body_checksum = 0;
    std::uint64_t tree_checksum = 0;
    std::vector<Extent> tree;  // the meta, branch and leaf pages

    Bytes encode() const;

    /// Reads the seal, and checks it, the file's length and the tree.
    static Seal check(const File& file);

    /// Checks every byte of the file, padding included.
    void check_body(const File& file) const;
};

/// Whether the file ends as a slidetb database of any version does.
bool has_seal(const File& file);

std::uint64_t checksum(const File& file, std::span<const Extent> extents);

}  // namespace slidetb::core
