#include "query/tables/stream.hpp"

namespace slidetb::core {

Stream::Stream(const Database& database, const StreamHeader& header, std::uint64_t length,
               BlockCache& cache)
    : database_(database), cache_(cache), header_(header), block_mask_(header.block_length() - 1) {
    if (header.length != length) {
        throw database.damaged("stream ", header.number, " has the wrong length");
    }
    blocks_ = decltype(blocks_)(static_cast<std::size_t>(header.blocks()));
}

std::uint8_t Stream::load(std::uint64_t offset) const {
    const std::size_t number = block_of(offset);
    const std::size_t place = place_of(offset);
    const ByteView stored = database_.block(header_, number);
    if (stored.size() == header_.length_of(number)) {
        blocks_[number].store(stored.data(), std::memory_order_release);
        return stored[place];
    }
    Bytes block;
    if (header_.codec == Codec::zstd) block = cache_.decode(stored, header_.length_of(number));
    if (block.empty()) {
        throw database_.damaged("block ", number, " of stream ", header_.number,
                                " does not decode");
    }
    const std::uint8_t byte = block[place];
    cache_.keep(std::move(block), blocks_[number]);
    return byte;
}

}  // namespace slidetb::core
