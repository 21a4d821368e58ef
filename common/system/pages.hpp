#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <new>
#include <span>
#include <type_traits>

namespace slidetb::core {

/// Zero-filled memory, or null.
void* allocate_pages(std::size_t bytes, bool huge);
void free_pages(void* start, std::size_t bytes);

/// A zero-filled array straight from the system. Only the pages that are touched cost memory or
/// time.
template <class T>
class Pages {
    static_assert(std::is_trivial_v<T>, "nothing here constructs the items");

public:
    Pages() = default;

    /// Throws std::bad_alloc.
    explicit Pages(std::uint64_t size) : Pages(size, false) {}

    /// For an array that will be touched all over: asks for huge pages, which fault far less often.
    static Pages dense(std::uint64_t size) { return {size, true}; }

    T* data() const { return items_.get(); }
    std::size_t size() const { return items_.get_deleter().size; }
    std::span<T> span() const { return {data(), size()}; }
    T& operator[](std::size_t i) const { return data()[i]; }

private:
    Pages(std::uint64_t size, bool huge) {
        if (size == 0) return;
        if (size > std::numeric_limits<std::size_t>::max() / sizeof(T)) throw std::bad_alloc();
        const auto count = static_cast<std::size_t>(size);
        items_ = {static_cast<T*>(allocate_pages(count * sizeof(T), huge)), Free{count}};
        if (!items_) throw std::bad_alloc();
    }

    struct Free {
        std::size_t size;
        void operator()(T* start) const { free_pages(start, size * sizeof(T)); }
    };
    std::unique_ptr<T, Free> items_;
};

}  // namespace slidetb::core
