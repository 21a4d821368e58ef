#pragma once

#include <mutex>

namespace slidetb::core {

/// A mutex that `fork` waits for. A child has only the thread that forked, so a mutex that another
/// thread held would stay locked for ever, around data that is half changed. Never hold two at
/// once, nor one while the caller's code runs.
class ForkSafeMutex : public std::mutex {
public:
    ForkSafeMutex();
    ForkSafeMutex(const ForkSafeMutex&) = delete;
    ForkSafeMutex& operator=(const ForkSafeMutex&) = delete;
    ~ForkSafeMutex();
};

}  // namespace slidetb::core
