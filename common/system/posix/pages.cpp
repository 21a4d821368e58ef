#include "common/system/pages.hpp"

#include <sys/mman.h>

#include <cstdlib>

namespace slidetb::core {
namespace {

/// Below this, a mapping costs more than clearing the memory.
constexpr std::size_t least_mapped = std::size_t{16} << 10U;
constexpr std::size_t huge_page = std::size_t{2} << 20U;

bool fills_huge_pages(std::size_t bytes) {
    return bytes >= huge_page / 2;
}

std::size_t padding(std::size_t bytes) {
    return (0 - bytes) % huge_page;
}

char* map_pages(std::size_t bytes) {
    void* start = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return start == MAP_FAILED ? nullptr : static_cast<char*>(start);
}

}  // namespace

void* allocate_pages(std::size_t bytes, [[maybe_unused]] Paging paging) {
    if (bytes < least_mapped) return std::calloc(bytes, 1);
    if (!fills_huge_pages(bytes)) return map_pages(bytes);

    // Huge pages have to be aligned, so this maps one more, and trims both ends.
    bytes += padding(bytes);
    char* const mapped = map_pages(bytes + huge_page);
    if (mapped == nullptr) return nullptr;
    const std::size_t before = padding(reinterpret_cast<std::uintptr_t>(mapped));
    char* const start = mapped + before;
    if (before > 0) munmap(mapped, before);
    munmap(start + bytes, huge_page - before);
#ifdef MADV_HUGEPAGE
    const std::size_t ordinary = paging == Paging::dense ? huge_page : 0;
    if (paging != Paging::sparse) madvise(start + ordinary, bytes - ordinary, MADV_HUGEPAGE);
#endif
    return start;
}

void free_pages(void* start, std::size_t bytes) {
    if (bytes < least_mapped) return std::free(start);
    munmap(start, fills_huge_pages(bytes) ? bytes + padding(bytes) : bytes);
}

}  // namespace slidetb::core
