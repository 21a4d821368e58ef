#pragma once

#include <memory>
#include <mutex>

#include "common/format/bytes.hpp"

struct ZSTD_DCtx_s;

namespace slidetb::core {

/// Decoded blocks, up to a budget. Nothing is ever evicted, so readers keep plain pointers to the
/// blocks and take no lock; past the budget, a block is decoded each time that it is needed.
class BlockCache {
public:
    /// Enough for three tables of twelve cells.
    static constexpr std::size_t default_budget = std::size_t{128} << 20U;

    struct Decoded {
        const std::uint8_t* bytes = nullptr;  // null if the block is not what it should be
        bool kept = false;                    // if not, valid only while the lock is held
    };

    explicit BlockCache(std::size_t budget = default_budget) : room_(budget) {}

    std::mutex& mutex() { return mutex_; }

    /// The caller must hold the lock.
    Decoded decode(ByteView stored, std::size_t length);

private:
    struct Free {
        void operator()(ZSTD_DCtx_s* context) const;
    };

    std::mutex mutex_;
    std::size_t room_;
    std::unique_ptr<ZSTD_DCtx_s, Free> context_;
    std::vector<Bytes> kept_;
    Bytes scratch_;
};

}  // namespace slidetb::core
