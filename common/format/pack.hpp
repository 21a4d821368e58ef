#pragma once

#include <string>

#include "common/format/catalog.hpp"
#include "common/format/source.hpp"

namespace slidetb::core {

/// LMDB rounds a large value up to whole pages, so blocks are stored many to a value: a pack.
inline constexpr std::uint64_t blocks_per_pack = 256;

inline std::uint64_t packs_in(const StreamHeader& stream) {
    return (stream.blocks() + blocks_per_pack - 1) / blocks_per_pack;
}

inline std::size_t blocks_in(const StreamHeader& stream, std::uint64_t pack) {
    return static_cast<std::size_t>(
        std::min(blocks_per_pack, stream.blocks() - pack * blocks_per_pack));
}

/// For messages.
std::string block_name(const StreamHeader& stream, std::uint64_t block);

/// Keys sort by stream, then by pack, and all before the catalog's.
std::string pack_key(std::uint32_t stream, std::uint64_t pack);

/// Seeded with the block's place, so that an intact block in the wrong place fails too.
std::uint64_t block_checksum(ByteView stored, std::uint32_t stream, std::uint64_t block);

struct StoredBlock {
    ByteView bytes;
    std::uint64_t checksum = 0;
};

std::size_t pack_length(std::span<const StoredBlock> blocks);

/// `pack` must be `pack_length(blocks)` long.
void encode_pack(std::span<const StoredBlock> blocks, std::span<std::uint8_t> pack);

struct BlockEntry {
    Extent stored;  // in the file
    std::uint64_t checksum = 0;
};

/// The start of a pack, which lists its blocks.
std::vector<BlockEntry> read_directory(const Source& file, Extent pack, std::size_t blocks);

}  // namespace slidetb::core
