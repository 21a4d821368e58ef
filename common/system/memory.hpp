#pragma once

#include <cstdint>
#include <string>

namespace slidetb::core {

/// The bytes that this process can still take: the least that the machine, its control groups, its
/// own limits and its address space allow.
std::uint64_t available_memory();

/// Throws, with both amounts, if less than this is available.
void require_memory(std::uint64_t needed);

/// `48.0 kB`, `1.2 GB`
std::string bytes_text(std::uint64_t bytes);

/// What the system says that the process can still take.
std::uint64_t memory_left();

}  // namespace slidetb::core
