#pragma once

#include <atomic>

#include "common/system/pages.hpp"
#include "common/tables/block_cache.hpp"
#include "common/tables/database.hpp"

namespace slidetb::core {

/// A stream's bytes. Each block is checked, and decoded if need be, when it is first read, and
/// then kept in the cache. Safe to share between threads.
class Stream {
    using Slot = std::atomic_ref<const std::uint8_t*>;

public:
    /// Throws unless the stream is `length` long. The database and the cache must outlive it.
    Stream(const Database& database, const StreamHeader& header, std::uint64_t length,
           BlockCache& cache);

    std::uint8_t operator[](std::uint64_t offset) const {
        const std::uint8_t* block = loaded(offset);
        return *(block != nullptr ? block + place_of(offset) : load(offset));
    }

    /// For loops that read all over a stream. As a local value, it stays in registers.
    class Fetcher {
    public:
        explicit Fetcher(const Stream& stream)
            : stream_(&stream),
              blocks_(stream.blocks_.data()),
              block_bits_(stream.header_.block_bits),
              block_mask_(stream.block_mask_) {}

        /// Finds a byte, and asks memory for it.
        const std::uint8_t* operator()(std::uint64_t offset) const {
            const std::uint8_t* const block =
                Slot(blocks_[offset >> block_bits_]).load(std::memory_order_acquire);
            const std::uint8_t* const byte =
                block != nullptr ? block + (offset & block_mask_) : stream_->load(offset);
            prefetch(byte);
            return byte;
        }

    private:
        const Stream* stream_;
        const std::uint8_t** blocks_;
        unsigned block_bits_;
        std::size_t block_mask_;
    };

private:
    std::size_t block_of(std::uint64_t offset) const {
        return static_cast<std::size_t>(offset >> header_.block_bits);
    }
    std::size_t place_of(std::uint64_t offset) const {
        return static_cast<std::size_t>(offset) & block_mask_;
    }

    Slot slot(std::size_t block) const { return Slot(blocks_[block]); }

    /// The byte's block, or null.
    const std::uint8_t* loaded(std::uint64_t offset) const {
        return slot(block_of(offset)).load(std::memory_order_acquire);
    }
    /// Points at the byte's value for good, even if there is no room to keep its block.
    SLIDETB_RARE const std::uint8_t* load(std::uint64_t offset) const;
    BlockEntry entry_of(std::size_t block) const;

    const Database& database_;
    BlockCache& cache_;
    StreamHeader header_;
    std::size_t block_mask_;
    Pages<const std::uint8_t*> blocks_;  // 2x7 has two million, and a query touches a hundred

    mutable std::vector<std::vector<BlockEntry>> directories_;  // by pack, under the cache's lock
};

}  // namespace slidetb::core
