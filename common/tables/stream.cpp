#include "common/tables/stream.hpp"

#include <numeric>

namespace slidetb::core {
namespace {

constexpr auto every_byte = [] {
    std::array<std::uint8_t, 256> bytes{};
    std::iota(bytes.begin(), bytes.end(), 0);
    return bytes;
}();

}  // namespace

Stream::Stream(const Database& database, const StreamHeader& header, std::uint64_t length,
               BlockCache& cache)
    : database_(database), cache_(cache), header_(header), block_mask_(header.block_length() - 1) {
    if (header.length != length) throw database.damaged("a stream has the wrong length");
    blocks_ = decltype(blocks_)(header.blocks());
    directories_.resize(static_cast<std::size_t>(packs_in(header)));
}

BlockEntry Stream::entry_of(std::size_t block) const {
    const auto lock = cache_.lock();
    std::vector<BlockEntry>& directory = directories_[block / blocks_per_pack];
    if (directory.empty()) directory = database_.directory(header_, block / blocks_per_pack);
    return directory[block % blocks_per_pack];
}

const std::uint8_t* Stream::load(std::uint64_t offset) const {
    const std::size_t number = block_of(offset);
    const std::size_t length = header_.length_of(number);
    Bytes room;
    const ByteView stored = database_.block(header_, number, entry_of(number), room);
    const std::uint8_t* kept = stored.data();
    if (header_.codec == Codec::raw && stored.size() == length) {
        if (kept == room.data()) kept = cache_.keep(stored);
    } else {
        std::uint8_t* const lasting = cache_.room_to_decode(length);
        Bytes passing(lasting == nullptr ? length : 0);
        const std::span block(lasting == nullptr ? passing.data() : lasting, length);
        if (stored.size() == length) {
            std::ranges::copy(stored, block.begin());
        } else if (header_.codec != Codec::zstd || !cache_.decode(stored, block)) {
            throw database_.damaged(block_name(header_, number) + " does not decode");
        }
        if (lasting == nullptr) return &every_byte[block[place_of(offset)]];
        kept = lasting;
    }
    // Threads that race here keep equal copies.
    slot(number).store(kept, std::memory_order_release);
    return kept + place_of(offset);
}

}  // namespace slidetb::core
