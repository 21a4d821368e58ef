#pragma once

#include <cstddef>  // for __GLIBC__

/// Compiles a function twice, and lets the loader pick the AVX2 copy where the processor has it.
/// The sanitizers cannot run the loader's code that picks.
#if defined(__x86_64__) && defined(__GLIBC__) && __GNUC__ >= 12 && \
    !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
#define SLIDETB_ALSO_AVX2 [[gnu::target_clones("arch=x86-64-v3", "default"), gnu::flatten]]
#else
#define SLIDETB_ALSO_AVX2
#endif
