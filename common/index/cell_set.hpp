#pragma once

#include <bit>
#include <cstdint>

#include "common/puzzle/symmetry.hpp"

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

constexpr unsigned size_of(CellSet cells) {
    return static_cast<unsigned>(std::popcount(cells));
}

constexpr CellSet image_of(CellSet cells, Shape shape, Symmetry symmetry) {
    CellSet image = 0;
    for (; cells != 0; cells = without_first(cells)) {
        image |= only(symmetry(shape, first_cell(cells)));
    }
    return image;
}

}  // namespace slidetb::core
