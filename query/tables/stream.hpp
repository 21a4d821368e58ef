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

    /// Where a byte is, or null if its block has yet to be loaded.
    const std::uint8_t* find(std::uint64_t offset) const {
        const std::uint8_t* block =
            blocks_[offset >> header_.block_bits].load(std::memory_order_acquire);
        return block == nullptr ? nullptr : block + (offset & block_mask_);
    }

    std::uint8_t operator[](std::uint64_t offset) const {
        const std::uint8_t* byte = find(offset);
        return byte != nullptr ? *byte : load(offset);
    }

private:
    [[gnu::cold]] std::uint8_t load(std::uint64_t offset) const;

    const Database& database_;
    BlockCache& cache_;
    StreamHeader header_;
    std::uint64_t block_mask_;
    mutable std::vector<std::atomic<const std::uint8_t*>> blocks_;
};

}  // namespace slidetb::core
