#include "query/tables/stream.hpp"

#include <cstring>

namespace slidetb::core {

Stream::Stream(const Database& database, const StreamHeader& header, std::uint64_t length,
               BlockCache& cache)
    : database_(database), cache_(cache), header_(header), block_mask_(header.block_length() - 1) {
    if (header.length != length) {
        throw database.damaged("stream ", header.number, " has the wrong length");
    }
    blocks_ = decltype(blocks_)(header.blocks());
}

std::uint8_t Stream::load(std::uint64_t offset) const {
    const std::size_t number = block_of(offset);
    const std::size_t place = place_of(offset);
    const ByteView stored = database_.block(header_, number);
    if (stored.size() == header_.length_of(number)) {
        keep_raw(number, stored);
        return stored[place];
    }
    Bytes block;
    if (header_.codec == Codec::zstd) block = cache_.decode(stored, header_.length_of(number));
    if (block.empty()) {
        throw database_.damaged("block ", number, " of stream ", header_.number,
                                " does not decode");
    }
    const std::uint8_t byte = block[place];
    cache_.keep(std::move(block), slot(number));
    return byte;
}

void Stream::keep_raw(std::size_t block, ByteView stored) const {
    auto lock = cache_.lock();
    if (slot(block).load() != nullptr) return;
    slot(block).store(stored.data());
    if (copy_.data() == nullptr) return;
    lock.unlock();  // Clearing a huge page takes long, and meanwhile the others can read the map.
    std::uint8_t* const copied = copy_.data() + (block << header_.block_bits);
    std::memcpy(copied, stored.data(), stored.size());
    slot(block).store(copied);
}

void Stream::use_huge_pages() const {
    const auto lock = cache_.lock();
    if (copy_.data() != nullptr) return;
    copy_ = HugePages<std::uint8_t>(header_.length);
    for (std::size_t block = 0; block < blocks_.size(); ++block) slot(block).store(nullptr);
}

}  // namespace slidetb::core
