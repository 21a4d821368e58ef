#pragma once

#include <cstdint>

namespace slidetb::core {

/// The bytes that this process can still take: the least that the machine, its control groups, its
/// own limits and its address space allow.
std::uint64_t available_memory();

inline constexpr unsigned max_threads = 1024;

/// The cores that this process may keep busy.
unsigned available_cores();
/// The threads that its address space has room for.
unsigned threads_that_fit();

}  // namespace slidetb::core
