#pragma once

#include <array>

namespace slidetb::core {

/// Ways to set the same problem, which lead beams along different paths.
struct Variant {
    bool rows_first;
    bool backwards;
};

inline constexpr std::array<Variant, 4> variants{
    {{true, false}, {false, false}, {true, true}, {false, true}}};

}  // namespace slidetb::core
