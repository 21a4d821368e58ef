#pragma once

#include <cstdint>

// What compilers spell in different ways.

// SLIDETB_RARE keeps a function that seldom runs out of its callers. SLIDETB_UNROLL goes before a
// short loop whose count is known.
#ifdef __GNUC__
#define SLIDETB_RARE [[gnu::cold, gnu::noinline]]
#define SLIDETB_UNROLL _Pragma("GCC unroll 32")
#else
#define SLIDETB_RARE __declspec(noinline)
#define SLIDETB_UNROLL
#endif

namespace slidetb::core {

/// Asks memory for something that will be read soon.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

/// a × b / 2⁶⁴, rounded down.
inline std::uint64_t multiply_high(std::uint64_t a, std::uint32_t b) {
#ifdef __SIZEOF_INT128__
    __extension__ using Wide = unsigned __int128;
    return static_cast<std::uint64_t>(Wide{a} * b >> 64U);
#else
    return ((a >> 32U) * b + ((a & 0xFFFF'FFFF) * b >> 32U)) >> 32U;
#endif
}

}  // namespace slidetb::core
