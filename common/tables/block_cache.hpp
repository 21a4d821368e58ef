#pragma once

#include <memory>
#include <vector>

#include "common/format/bytes.hpp"
#include "common/system/fork_safe_mutex.hpp"
#include "common/system/pages.hpp"

struct ZSTD_DCtx_s;

namespace slidetb::core {

/// Blocks that have been checked and decoded. Nothing is ever evicted, so readers keep plain
/// pointers to them and take no lock. Safe to share between threads.
///
/// They lie side by side, in the order that they were first read. So a few take little memory, and
/// many fill huge pages, which spares a search much of its time translating addresses.
class BlockCache {
public:
    /// Enough for three move tables of twelve cells.
    static constexpr std::size_t default_budget = std::size_t{128} << 20U;

    /// The budget is for compressed blocks. Past it, they are decoded each time.
    explicit BlockCache(std::size_t budget = default_budget) : budget_(budget) {}

    /// Returns false unless `stored` is a zstd frame that just fills the block.
    bool decode(ByteView stored, std::span<std::uint8_t> block);
    /// A copy that lasts as long as the cache. Throws std::bad_alloc if the memory is not
    /// available.
    const std::uint8_t* keep(ByteView block);
    /// Lasting room to decode a block into, or null if the budget for those is spent.
    std::uint8_t* room_to_decode(std::size_t length);

    /// For what else a Stream keeps.
    std::unique_lock<std::mutex> lock() { return std::unique_lock<std::mutex>(mutex_); }

private:
    struct Free {
        void operator()(ZSTD_DCtx_s* decoder) const;
    };
    using Decoder = std::unique_ptr<ZSTD_DCtx_s, Free>;

    Decoder take_decoder();
    bool spend(std::size_t bytes);
    std::uint8_t* allocate(std::size_t bytes);

    ForkSafeMutex mutex_;
    std::size_t budget_;
    std::vector<Decoder> idle_;  // so that threads can decode at once
    std::vector<Pages<std::uint8_t>> chunks_;
    std::span<std::uint8_t> room_;  // in the last of them
};

}  // namespace slidetb::core
