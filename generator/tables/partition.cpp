#include "generator/tables/partition.hpp"

#include <string_view>

#include "common/format/catalog.hpp"

namespace slidetb::core {
namespace {

/// Groups drawn as the board is, a letter for each.
std::vector<CellSet> drawn(std::string_view letters) {
    std::vector<CellSet> groups(4);
    for (Cell cell = 0; cell < letters.size(); ++cell) {
        if (letters[cell] != '.') {
            groups[static_cast<std::size_t>(letters[cell] - 'a')] |= only(cell);
        }
    }
    return groups;
}

/// Compact groups catch the most conflicts between tiles.
std::vector<CellSet> five_by_five(Cell blank) {
    if (blank == 0) {
        // Robert Clausecker's choice.
        return drawn(
            ".aabb"
            "aabbb"
            "aabcc"
            "dddcc"
            "dddcc");
    }
    // A pinwheel around the centre, whose tile stands in for the blank.
    constexpr Cell centre = 12;
    std::vector<CellSet> groups = drawn(
        "aaabb"
        "aaabb"
        "dd.bb"
        "ddccc"
        "ddccc");
    for (CellSet& group : groups) {
        if (contains(group, blank)) group ^= only(blank) | only(centre);
    }
    return groups;
}

/// As few bands of the reading order as memory allows, the smaller ones nearer to the blank.
std::vector<CellSet> bands(const Frame& frame) {
    const unsigned cells = frame.shape.cells();
    const unsigned most = cells <= 16 ? 8 : cells <= 21 ? 7 : 6;
    std::vector<CellSet> groups((cells - 1 + most - 1) / most);
    CellSet rest = all_tiles(frame);
    for (std::size_t i = 0; i < groups.size(); ++i) {
        for (std::size_t size = size_of(rest) / (groups.size() - i); size > 0; --size) {
            groups[i] |= only(first_cell(rest));
            rest = without_first(rest);
        }
    }
    // The disk writes the largest while the others are swept.
    std::ranges::reverse(groups);
    return groups;
}

}  // namespace

std::vector<CellSet> partition(const Frame& frame) {
    const unsigned cells = frame.shape.cells();
    if (cells > max_table_cells) {
        throw failure(Code::invalid, "tables go up to ", max_table_cells, " cells, not ", cells,
                      "; slidetb searches larger boards without one");
    }
    if (cells <= max_move_table_cells) return {all_tiles(frame)};
    return frame.shape == Shape{5, 5} ? five_by_five(frame.blank) : bands(frame);
}

}  // namespace slidetb::core
