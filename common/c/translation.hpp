#pragma once

#include <cstring>
#include <new>

#include "slidetb/common.h"
#include "slidetb/puzzle.hpp"

// Between C's structs and statuses, and C++'s values and exceptions.

namespace slidetb::c {

slidetb_status fail(slidetb_error* error, slidetb_status status, std::string_view message);
slidetb_status fail(slidetb_error* error, const Error& thrown);
/// SLIDETB_OK or SLIDETB_UNSOLVABLE.
slidetb_status solvable_if(bool solvable, slidetb_error* error);

/// Runs `work`, which may return a status, and lets no exception out.
template <class Work>
slidetb_status guarded(slidetb_error* error, Work work) noexcept try {
    if constexpr (std::is_void_v<decltype(work())>) {
        work();
        return SLIDETB_OK;
    } else {
        return work();
    }
} catch (const Error& thrown) {
    return fail(error, thrown);
} catch (const std::bad_alloc&) {
    return fail(error, SLIDETB_GAVE_UP, "out of memory");
} catch (...) {
    return fail(error, SLIDETB_GAVE_UP, "an unexpected exception");
}

void require(bool holds, const char* otherwise);

template <class T>
T* required(T* pointer) {
    if (pointer == nullptr) throw Error(Error::Code::invalid, "a required pointer is null");
    return pointer;
}

/// The caller may have been compiled when the struct was shorter, or longer.
template <class Sized>
std::size_t shared_size(const Sized* theirs) {
    require(theirs->size >= sizeof theirs->size, "a struct's size is not set");
    return std::min(theirs->size, sizeof(Sized));
}

template <class Sized>
Sized read_sized(const Sized* theirs) {
    Sized ours{};
    if (theirs != nullptr) std::memcpy(&ours, theirs, shared_size(theirs));
    return ours;
}

template <class Sized>
void write_sized(Sized* theirs, Sized ours) {
    ours.size = theirs->size;
    std::memcpy(theirs, &ours, shared_size(theirs));
}

/// The C++ enum with the same values, of which `last` is the highest. C allows any number.
template <class Enum, class CEnum>
Enum enum_of(const CEnum& value, Enum last) {
    std::underlying_type_t<CEnum> number{};
    std::memcpy(&number, &value, sizeof number);
    require(static_cast<unsigned>(number) <= static_cast<unsigned>(last),
            "an enum has no such value");
    return static_cast<Enum>(number);
}

Shape shape_of(const slidetb_puzzle* puzzle);
BoardView view_of(const slidetb_puzzle* puzzle, const uint8_t* cells);
Goal goal_of(const slidetb_puzzle* puzzle);
unsigned threads_of(unsigned threads);

/// With its terminating zero.
slidetb_status write_text(const std::string& text, char* buffer, std::size_t size,
                          slidetb_error* error);
void write_cells(const Board& board, uint8_t* cells);

}  // namespace slidetb::c
