#pragma once

#include <atomic>

#include "query/tables/block_cache.hpp"
#include "query/tables/database.hpp"

namespace slidetb::core {

/// A stream's bytes. Each block is checked, and decoded if need be, when it is first read; raw
/// blocks are then read in place in the map. Safe to share between threads.
class Stream {
public:
    /// Throws unless the stream is `length` long. The database and the cache must outlive it.
    Stream(const Database& database, const StreamHeader& header, std::uint64_t length,
           BlockCache& cache);

    std::uint8_t operator[](std::uint64_t offset) const {
        const std::uint8_t* block = loaded(offset);
        return block != nullptr ? block[place_of(offset)] : load(offset);
    }

    /// Where a byte of a raw stream lies in the map.
    const std::uint8_t* in_place(std::uint64_t offset) const {
        const std::uint8_t* block = loaded(offset);
        if (block == nullptr) [[unlikely]] {
            load(offset);
            block = loaded(offset);
        }
        return block + place_of(offset);
    }

private:
    std::size_t block_of(std::uint64_t offset) const {
        return static_cast<std::size_t>(offset >> header_.block_bits);
    }
    std::size_t place_of(std::uint64_t offset) const {
        return static_cast<std::size_t>(offset) & block_mask_;
    }

    /// The byte's block, or null.
    const std::uint8_t* loaded(std::uint64_t offset) const {
        return blocks_[block_of(offset)].load(std::memory_order_acquire);
    }
    SLIDETB_RARE std::uint8_t load(std::uint64_t offset) const;

    const Database& database_;
    BlockCache& cache_;
    StreamHeader header_;
    std::size_t block_mask_;
    mutable std::vector<BlockCache::Slot> blocks_;
};

}  // namespace slidetb::core
