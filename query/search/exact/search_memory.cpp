#include "query/search/exact/search_memory.hpp"

#include <algorithm>
#include <atomic>

#include "common/system/machine.hpp"

namespace slidetb::core {
namespace {

std::atomic<std::uint64_t> held_by_all = 0;

}  // namespace

std::uint64_t SearchMemory::most() {
    return std::min(cap, available_memory() / 2);
}

SearchMemory::~SearchMemory() {
    held_by_all -= held_;
}

bool SearchMemory::cover(std::uint64_t bytes) {
    if (bytes <= held_) return true;
    std::uint64_t all = held_by_all;
    do {
        if (all - held_ + bytes > cap) return false;
    } while (!held_by_all.compare_exchange_weak(all, all - held_ + bytes));
    held_ = bytes;
    return true;
}

}  // namespace slidetb::core
