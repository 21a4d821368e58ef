// WebAssembly has a heap, and one thread.

#include <emscripten/heap.h>
#include <malloc.h>

#include <cstdlib>

#include "common/system/fork_safe_mutex.hpp"
#include "common/system/memory.hpp"
#include "common/system/pages.hpp"
#include "common/system/workers.hpp"

namespace slidetb::core {

void* allocate_pages(std::size_t bytes, bool /*huge*/) {
    return std::calloc(bytes, 1);
}

void free_pages(void* start, std::size_t /*bytes*/) {
    std::free(start);
}

std::uint64_t memory_left() {
    return emscripten_get_heap_max() - mallinfo().uordblks;  // NOLINT(concurrency-mt-unsafe)
}

unsigned available_cores() {
    return 1;
}

ForkSafeMutex::ForkSafeMutex() = default;
ForkSafeMutex::~ForkSafeMutex() = default;

}  // namespace slidetb::core
