#include "query/tables/block_cache.hpp"

#include <zstd.h>

namespace slidetb::core {

void BlockCache::Free::operator()(ZSTD_DCtx_s* context) const {
    ZSTD_freeDCtx(context);
}

BlockCache::Decoded BlockCache::decode(ByteView stored, std::size_t length) {
    if (!context_) context_.reset(ZSTD_createDCtx());
    if (!context_) throw std::bad_alloc();
    scratch_.resize(length);
    if (ZSTD_decompressDCtx(context_.get(), scratch_.data(), length, stored.data(),
                            stored.size()) != length) {
        return {};
    }
    if (length > room_) return {scratch_.data(), false};
    room_ -= length;
    kept_.emplace_back().swap(scratch_);
    return {kept_.back().data(), true};
}

}  // namespace slidetb::core
