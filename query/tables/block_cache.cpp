#include "query/tables/block_cache.hpp"

#include <zstd.h>

namespace slidetb::core {

void BlockCache::Free::operator()(ZSTD_DCtx_s* context) const {
    ZSTD_freeDCtx(context);
}

BlockCache::Context BlockCache::take_context() {
    const std::scoped_lock lock(mutex_);
    if (idle_.empty()) return Context(ZSTD_createDCtx());
    Context context = std::move(idle_.back());
    idle_.pop_back();
    return context;
}

Bytes BlockCache::decode(ByteView stored, std::size_t length) {
    Context context = take_context();
    if (!context) throw std::bad_alloc();
    Bytes block(length);
    if (ZSTD_decompressDCtx(context.get(), block.data(), length, stored.data(), stored.size()) !=
        length) {
        return {};
    }
    const std::scoped_lock lock(mutex_);
    idle_.push_back(std::move(context));
    return block;
}

void BlockCache::keep(Bytes block, Slot slot) {
    const std::scoped_lock lock(mutex_);
    if (slot.load() != nullptr || block.size() > room_) return;
    room_ -= block.size();
    slot.store(kept_.emplace_back(std::move(block)).data(), std::memory_order_release);
}

}  // namespace slidetb::core
