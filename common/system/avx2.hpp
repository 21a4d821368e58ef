#pragma once

// glibc already knows the processor. GCC's target_clones would ask it again at every start, which
// in a virtual machine adds 4% to a whole query. Clang cannot read this header as C++.
#if defined(__x86_64__) && __has_include(<sys/platform/x86.h>) && !defined(__clang__)
#include <sys/platform/x86.h>
#define SLIDETB_CHOOSES_AVX2
#endif

namespace slidetb::core {

#ifdef SLIDETB_CHOOSES_AVX2
template <class Work>
[[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]] auto compiled_for_avx2(Work work) {
    return work();
}
#endif

/// Calls `work`: if the processor has AVX2, a second copy of it that is compiled for that.
template <class Work>
auto with_avx2(Work work) {
#ifdef SLIDETB_CHOOSES_AVX2
    if (CPU_FEATURE_ACTIVE(AVX2) && CPU_FEATURE_ACTIVE(BMI2)) return compiled_for_avx2(work);
#endif
    return work();
}

}  // namespace slidetb::core
