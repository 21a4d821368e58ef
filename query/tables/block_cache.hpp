#pragma once

#include <atomic>
#include <memory>

#include "common/format/bytes.hpp"
#include "common/system/fork_safe_mutex.hpp"

struct ZSTD_DCtx_s;

namespace slidetb::core {

/// Decoded blocks, up to a budget. Nothing is ever evicted, so readers keep plain pointers to the
/// blocks and take no lock; past the budget, a block is decoded each time that it is needed. Safe
/// to share between threads.
class BlockCache {
public:
    using Slot = std::atomic_ref<const std::uint8_t*>;

    /// Enough for three tables of twelve cells.
    static constexpr std::size_t default_budget = std::size_t{128} << 20U;

    explicit BlockCache(std::size_t budget = default_budget) : room_(budget) {}

    /// Empty unless `stored` is a zstd frame of that length.
    Bytes decode(ByteView stored, std::size_t length);
    /// Keeps the block and points the slot at it, if the slot is empty and there is room.
    void keep(Bytes block, Slot slot);

    /// Held while a slot changes.
    std::unique_lock<std::mutex> lock() { return std::unique_lock<std::mutex>(mutex_); }

private:
    struct Free {
        void operator()(ZSTD_DCtx_s* context) const;
    };
    using Context = std::unique_ptr<ZSTD_DCtx_s, Free>;

    Context take_context();

    ForkSafeMutex mutex_;
    std::size_t room_;
    std::vector<Context> idle_;  // so that threads can decode at once
    std::vector<Bytes> kept_;
};

}  // namespace slidetb::core
