#pragma once

#include <string>

#include "common/format/catalog.hpp"

namespace slidetb::core {

/// LMDB rounds a large value up to whole pages, so blocks are stored many to a value: a pack.
inline constexpr std::uint64_t blocks_per_pack = 256;

inline std::uint64_t packs_in(const StreamHeader& stream) {
    return (stream.blocks() + blocks_per_pack - 1) / blocks_per_pack;
}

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

/// A block of the stream, from the pack that holds it, once it has passed its checksum.
ByteView checked_block(ByteView pack, std::uint32_t stream, std::uint64_t block);

}  // namespace slidetb::core
