#include "common/tables/block_cache.hpp"

#include <zstd.h>

#include <utility>

#include "common/system/machine.hpp"

namespace slidetb::core {

void BlockCache::Free::operator()(ZSTD_DCtx_s* decoder) const {
    ZSTD_freeDCtx(decoder);
}

BlockCache::Decoder BlockCache::take_decoder() {
    const std::scoped_lock lock(mutex_);
    if (idle_.empty()) return Decoder(ZSTD_createDCtx());
    Decoder decoder = std::move(idle_.back());
    idle_.pop_back();
    return decoder;
}

bool BlockCache::decode(ByteView stored, std::span<std::uint8_t> block) {
    // zstd would also take several frames, and those of its earliest versions.
    constexpr std::array<std::uint8_t, 4> magic{0x28, 0xB5, 0x2F, 0xFD};
    if (stored.size() < magic.size() || !std::ranges::equal(stored.first(magic.size()), magic) ||
        ZSTD_findFrameCompressedSize(stored.data(), stored.size()) != stored.size()) {
        return false;
    }
    Decoder decoder = take_decoder();
    if (!decoder) throw std::bad_alloc();
    const std::size_t length = ZSTD_decompressDCtx(decoder.get(), block.data(), block.size(),
                                                   stored.data(), stored.size());
    const std::scoped_lock lock(mutex_);
    idle_.push_back(std::move(decoder));
    return length == block.size();
}

bool BlockCache::spend(std::size_t bytes) {
    const std::scoped_lock lock(mutex_);
    if (bytes > budget_) return false;
    budget_ -= bytes;
    return true;
}

std::uint8_t* BlockCache::allocate(std::size_t bytes) {
    constexpr std::size_t first_chunk = std::size_t{512} << 10U;
    constexpr std::size_t later_chunks = std::size_t{4} << 20U;
    constexpr std::size_t left_for_the_rest = std::size_t{16} << 20U;
    const std::scoped_lock lock(mutex_);
    if (bytes > room_.size()) {
        const std::size_t size = chunks_.empty() ? std::max(first_chunk, bytes) : later_chunks;
        // The system grants more than it has, and kills the process that comes to use it.
        if (!chunks_.empty() && available_memory() < size + left_for_the_rest) {
            throw std::bad_alloc();
        }
        room_ = chunks_.emplace_back(size, Paging::random).span();
    }
    return std::exchange(room_, room_.subspan(bytes)).data();
}

const std::uint8_t* BlockCache::keep(ByteView block) {
    std::uint8_t* const copy = allocate(block.size());
    std::memcpy(copy, block.data(), block.size());
    return copy;
}

std::uint8_t* BlockCache::room_to_decode(std::size_t length) try {
    return spend(length) ? allocate(length) : nullptr;
} catch (const std::bad_alloc&) {
    const std::scoped_lock lock(mutex_);
    budget_ = 0;
    return nullptr;
}

}  // namespace slidetb::core
