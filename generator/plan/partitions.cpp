#include "generator/plan/partitions.hpp"

#include <set>
#include <string_view>

#include "common/format/catalog.hpp"

namespace slidetb::core {
namespace {

/// Groups drawn as the board is, a letter for each.
Groups drawn(std::string_view letters) {
    Groups groups(static_cast<std::size_t>(std::ranges::max(letters) - 'a') + 1);
    for (Cell cell = 0; cell < letters.size(); ++cell) {
        if (letters[cell] != '.') {
            groups[static_cast<std::size_t>(letters[cell] - 'a')] |= only(cell);
        }
    }
    return groups;
}

Groups five_by_five(Cell blank) {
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
    Groups groups = drawn(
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
Groups bands(const Frame& frame) {
    const unsigned cells = frame.shape.cells();
    const unsigned most = cells <= 16 ? 8 : cells <= 21 ? 7 : 6;
    Groups groups((cells - 1 + most - 1) / most);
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

struct Picture {
    Shape shape;
    unsigned tiles;
    std::string_view letters;
};

/// For the blank in a corner, partitions that were measured to beat the strips below. Those of six
/// tiles on 5x5 are Robert Clausecker's, which share their fourteen groups.
constexpr std::array pictures{
    Picture{{4, 4},
            5,
            ".abb"
            "aabb"
            "accb"
            "accc"},
    Picture{{5, 5},
            6,
            ".abbb"
            "aabbb"
            "aaacc"
            "dddcc"
            "dddcc"},
    Picture{{5, 5},
            6,
            ".abbb"
            "aabbb"
            "accdd"
            "accdd"
            "accdd"},
    Picture{{5, 5},
            6,
            ".aabb"
            "aaccb"
            "aaccb"
            "dddcb"
            "dddcb"},
    Picture{{5, 5},
            6,
            ".aabb"
            "aabbb"
            "aabcc"
            "ccccd"
            "ddddd"},
    Picture{{5, 5},
            6,
            ".abbb"
            "aabbb"
            "acccd"
            "acccd"
            "adddd"},
};

/// The tiles' cells along a snake of strips, each `width` wide, that ends at the top left.
std::vector<Cell> snake(const Frame& frame, unsigned width, bool of_rows) {
    const Shape shape = frame.shape;
    const auto place = [&](Cell cell) {
        const unsigned across = of_rows ? shape.row(cell) : shape.column(cell);
        const unsigned along = of_rows ? shape.column(cell) : shape.row(cell);
        const unsigned strip = across / width;
        return std::tuple(strip, strip % 2 == 0 ? along : Shape::max_side - along, across);
    };
    std::vector<Cell> cells;
    for (Cell cell = 0; cell < shape.cells(); ++cell) {
        if (cell != frame.blank) cells.push_back(cell);
    }
    std::ranges::sort(cells, std::greater(), place);
    return cells;
}

/// Full groups first, since the tiles far from the blank's home gain most from them.
Groups cut(std::span<const Cell> cells, unsigned tiles) {
    Groups groups;
    while (!cells.empty()) {
        std::size_t size = std::min<std::size_t>(tiles, cells.size());
        // A last group of less than half the size would lose more than the others gain.
        if (size < cells.size() && !groups.empty()) {
            size = std::min(size, cells.size() - (tiles + 1) / 2);
        }
        groups.push_back(0);
        for (const Cell cell : cells.first(size)) groups.back() |= only(cell);
        cells = cells.subspan(size);
    }
    return groups;
}

std::set<CellSet> image_of(const Groups& groups, Shape shape, Symmetry symmetry) {
    std::set<CellSet> images;
    for (CellSet rest : groups) {
        CellSet image = 0;
        for (; rest != 0; rest = without_first(rest)) {
            image |= only(symmetry(shape, first_cell(rest)));
        }
        images.insert(image);
    }
    return images;
}

}  // namespace

Groups default_partition(const Frame& frame) {
    return frame.shape == Shape{5, 5} ? five_by_five(frame.blank) : bands(frame);
}

std::vector<Groups> partitions_into(const Frame& frame, unsigned tiles) {
    std::vector<Groups> candidates;
    for (const Picture& picture : pictures) {
        if (frame == Frame{picture.shape, 0} && tiles == picture.tiles) {
            candidates.push_back(drawn(picture.letters));
        }
    }
    if (candidates.size() > 1) return candidates;
    if (const Groups usual = default_partition(frame); size_of(usual.front()) == tiles) {
        candidates.push_back(usual);
    }
    const unsigned columns = frame.shape.columns;
    // On a narrow board, only whole rows make compact groups.
    if (columns <= 3) candidates.push_back(cut(snake(frame, 1, true), tiles));
    for (const bool of_rows : {true, false}) {
        candidates.push_back(cut(snake(frame, 2, of_rows), tiles));
    }
    candidates.push_back(cut(snake(frame, columns <= 3 ? 1 : 3, columns > 3), tiles));

    std::vector<Groups> partitions;
    std::set<std::set<CellSet>> seen;
    for (const Groups& groups : candidates) {
        if (!seen.insert({groups.begin(), groups.end()}).second) continue;
        seen.insert(image_of(groups, frame.shape, frame.mirror().value_or(Symmetry{})));
        partitions.push_back(groups);
    }
    return partitions;
}

}  // namespace slidetb::core
