#pragma once

#include <vector>

#include "common/format/source.hpp"

namespace slidetb::core {

inline constexpr std::uint32_t latest_format = 3;

/// The record after LMDB's last page. LMDB's pages have no checksums, so the seal vouches for those
/// that say where the values are.
struct Seal {
    /// Every version's seal ends with its length, its version, their checksum and the magic.
    static constexpr std::size_t tail_length = 24;

    std::uint64_t body_length = 0;
    std::uint64_t body_checksum = 0;
    std::uint64_t tree_checksum = 0;
    std::vector<Extent> tree;  // the meta, branch and leaf pages
    std::uint32_t format = latest_format;

    Bytes encode() const;

    /// Reads the seal, and checks it, the file's length and the tree.
    static Seal check(const Source& file);

    /// Checks every byte of the file, padding included.
    void check_body(const Source& file) const;
};

/// Whether the file ends as a slidetb database of any version does.
bool has_seal(const Source& file);

std::uint64_t checksum(const Source& file, std::span<const Extent> extents);

}  // namespace slidetb::core
