#include "common/system/pages.hpp"

#include <sys/mman.h>

namespace slidetb::core {

void* allocate_pages(std::size_t bytes, [[maybe_unused]] bool huge) {
    void* start = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED) return nullptr;
#ifdef MADV_HUGEPAGE
    // Not at the start, so that a little work in a large array does not clear a whole huge page.
    if (huge && bytes > huge_page) {
        madvise(static_cast<char*>(start) + huge_page, bytes - huge_page, MADV_HUGEPAGE);
    }
#endif
    return start;
}

void free_pages(void* start, std::size_t bytes) {
    munmap(start, bytes);
}

}  // namespace slidetb::core
