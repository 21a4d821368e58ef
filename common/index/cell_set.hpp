#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "common/puzzle/shape.hpp"

namespace slidetb::core {

/// Some cells of a board of up to 25, one bit each.
using CellSet = std::uint32_t;

constexpr CellSet only(Cell cell) {
    return CellSet{1} << cell;
}
constexpr CellSet cells_before(Cell cell) {
    return only(cell) - 1;
}
constexpr bool contains(CellSet cells, Cell cell) {
    return (cells >> cell & 1U) != 0;
}
constexpr Cell first_cell(CellSet cells) {
    return static_cast<Cell>(std::countr_zero(cells));
}
constexpr CellSet without_first(CellSet cells) {
    return cells & (cells - 1);
}

inline constexpr auto sizes_of_small_sets = [] {
    std::array<std::uint8_t, 1U << 13U> sizes{};
    for (unsigned set = 1; set < sizes.size(); ++set) {
        sizes[set] = static_cast<std::uint8_t>(sizes[set / 2] + set % 2);
    }
    return sizes;
}();

/// By table, because on baseline x86-64 std::popcount is a function call.
constexpr unsigned size_of(CellSet cells) {
    return unsigned{sizes_of_small_sets[cells & 8191U]} + sizes_of_small_sets[cells >> 13U];
}

}  // namespace slidetb::core
