#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <new>
#include <span>
#include <type_traits>

namespace slidetb::core {

inline constexpr std::size_t huge_page = std::size_t{2} << 20U;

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

/// For an array that a search reads at random: huge pages from its first item to its last, unless
/// it is small. Even a few ordinary ones would crowd the rest out of the processor's map.
template <class T>
class HugePages {
public:
    HugePages() = default;

    /// Throws std::bad_alloc.
    explicit HugePages(std::uint64_t size) {
        // Past the ordinary pages that a dense array starts with, and aligned at both ends.
        const std::size_t margin = size * sizeof(T) < huge_page / 2 ? 0 : huge_page / sizeof(T);
        pages_ = Pages<T>::dense(size + 3 * margin);
        const std::size_t past = reinterpret_cast<std::uintptr_t>(pages_.data()) % huge_page;
        items_ = pages_.data() + (margin == 0 ? 0 : 2 * margin - past / sizeof(T));
    }

    T* data() const { return items_; }

private:
    Pages<T> pages_;
    T* items_ = nullptr;
};

}  // namespace slidetb::core
