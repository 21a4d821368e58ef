#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <new>
#include <span>

namespace slidetb::core {

/// How an array will be touched, which decides whether it gets huge pages. Those fault far less
/// often, and are found sooner, but each has to be cleared whole.
enum class Paging {
    sparse,  // here and there
    dense,   // all over, unless the work ends early
    random,  // all over, and in no order: even a few ordinary pages would slow that down
};

/// Zero-filled memory, or null.
void* allocate_pages(std::size_t bytes, Paging paging);
void free_pages(void* start, std::size_t bytes);

/// A zero-filled array straight from the system. Only the pages that are touched cost memory or
/// time.
template <class T>
class Pages {
    static_assert(std::is_trivial_v<T>, "nothing here constructs the items");

public:
    Pages() = default;
    /// Throws std::bad_alloc.
    explicit Pages(std::uint64_t size, Paging paging = Paging::sparse) {
        if (size == 0) return;
        if (size > std::numeric_limits<std::ptrdiff_t>::max() / sizeof(T)) throw std::bad_alloc();
        const auto count = static_cast<std::size_t>(size);
        items_ = {static_cast<T*>(allocate_pages(count * sizeof(T), paging)), Free{count}};
        if (!items_) throw std::bad_alloc();
    }

    T* data() const { return items_.get(); }
    std::size_t size() const { return items_.get_deleter().size; }
    std::span<T> span() const { return {data(), size()}; }
    T& operator[](std::size_t i) const { return data()[i]; }

private:
    struct Free {
        std::size_t size;
        void operator()(T* start) const { free_pages(start, size * sizeof(T)); }
    };

    std::unique_ptr<T, Free> items_;
};

}  // namespace slidetb::core
