// WebAssembly has a heap, and one thread.

#include <emscripten/heap.h>
#include <malloc.h>

#include <cstdlib>

#include "common/system/fork_safe_mutex.hpp"
#include "common/system/machine.hpp"
#include "common/system/pages.hpp"

namespace slidetb::core {

void* allocate_pages(std::size_t bytes, Paging /*paging*/) {
    return std::calloc(bytes, 1);
}

void free_pages(void* start, std::size_t /*bytes*/) {
    std::free(start);
}

std::uint64_t available_memory() {
    return emscripten_get_heap_max() - mallinfo().uordblks;  // NOLINT(concurrency-mt-unsafe)
}

unsigned available_cores() {
    return 1;
}

unsigned threads_that_fit() {
    return 1;
}

ForkSafeMutex::ForkSafeMutex() = default;
ForkSafeMutex::~ForkSafeMutex() = default;

}  // namespace slidetb::core
