#include "common/format/pack.hpp"

#include <algorithm>

namespace slidetb::core {
namespace {

constexpr std::size_t entry_length = 16;  // offset, length, checksum

}  // namespace

std::string pack_key(std::uint32_t stream, std::uint64_t pack) {
    std::string key = "b";
    for (const std::uint64_t number : {std::uint64_t{stream}, pack}) {
        for (const unsigned shift : {24U, 16U, 8U, 0U}) key += static_cast<char>(number >> shift);
    }
    return key;
}

std::uint64_t block_checksum(ByteView stored, std::uint32_t stream, std::uint64_t block) {
    return checksum(stored, std::uint64_t{stream} << 32U | block);
}

std::size_t pack_length(std::span<const StoredBlock> blocks) {
    std::size_t length = 0;
    for (const StoredBlock& block : blocks) length += entry_length + block.bytes.size();
    return length;
}

void encode_pack(std::span<const StoredBlock> blocks, std::span<std::uint8_t> pack) {
    Bytes directory;
    std::size_t offset = entry_length * blocks.size();
    for (const StoredBlock& block : blocks) {
        append(directory, static_cast<std::uint32_t>(offset));
        append(directory, static_cast<std::uint32_t>(block.bytes.size()));
        append(directory, block.checksum);
        std::ranges::copy(block.bytes, pack.subspan(offset).begin());
        offset += block.bytes.size();
    }
    std::ranges::copy(directory, pack.begin());
}

std::string block_name(const StreamHeader& stream, std::uint64_t block) {
    return "block " + std::to_string(block) + " of stream " + std::to_string(stream.number);
}

std::vector<BlockEntry> read_directory(const Source& file, Extent pack, std::size_t blocks) {
    Bytes room;
    ByteReader fields(file.read({pack.offset, blocks * entry_length}, room));
    std::vector<BlockEntry> entries(blocks);
    for (BlockEntry& entry : entries) {
        entry = {{pack.offset + fields.take<std::uint32_t>(), fields.take<std::uint32_t>()},
                 fields.take<std::uint64_t>()};
    }
    return entries;
}

}  // namespace slidetb::core
