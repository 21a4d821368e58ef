#pragma once

#include <cstdint>

namespace slidetb::core {

/// One search's share of the memory that all searches in the process may take between them.
class SearchMemory {
public:
    static constexpr std::uint64_t cap = std::uint64_t{1} << 30U;

    /// The most that is worth planning for: the cap, or half of what is available.
    static std::uint64_t most();

    SearchMemory() = default;
    SearchMemory(const SearchMemory&) = delete;
    SearchMemory& operator=(const SearchMemory&) = delete;
    ~SearchMemory();

    /// Grows the share to so many bytes. Returns false if the other searches leave too little.
    bool cover(std::uint64_t bytes);

private:
    std::uint64_t held_ = 0;
};

}  // namespace slidetb::core
