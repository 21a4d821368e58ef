#pragma once

#include <sys/mman.h>

#include <cstddef>
#include <memory>
#include <new>
#include <span>

namespace slidetb::core {

/// A zero-filled array straight from the system. Only the pages that are touched cost memory or
/// time. `T` must be valid as all-zero bytes.
template <class T>
class Pages {
public:
    Pages() = default;

    /// Throws std::bad_alloc.
    explicit Pages(std::size_t size) {
        if (size == 0) return;
        void* start = mmap(nullptr, size * sizeof(T), PROT_READ | PROT_WRITE,
                           MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (start == MAP_FAILED) throw std::bad_alloc();
        items_ = {static_cast<T*>(start), Unmap{size}};
    }

    /// For an array that will be touched all over: asks for huge pages, which fault far less often.
    static Pages dense(std::size_t size) {
        Pages pages(size);
        if (size > 0) madvise(pages.data(), size * sizeof(T), MADV_HUGEPAGE);
        return pages;
    }

    T* data() const { return items_.get(); }
    std::size_t size() const { return items_.get_deleter().size; }
    std::span<T> span() const { return {data(), size()}; }
    T& operator[](std::size_t i) const { return data()[i]; }

private:
    struct Unmap {
        std::size_t size;
        void operator()(T* start) const { munmap(start, size * sizeof(T)); }
    };
    std::unique_ptr<T, Unmap> items_;
};

}  // namespace slidetb::core
