#include "generator/plan/partitions.hpp"

#include <set>
#include <string_view>

#include "common/format/catalog.hpp"

namespace slidetb::core {
namespace {

/// Groups drawn as the board is, a letter for each.
Groups drawn(std::string_view letters) {
    Groups groups(static_cast<std::size_t>(std::ranges::max(letters) - 'a') + 1);
    Cell cell = 0;
    for (const char letter : letters) {
        if (letter >= 'a') groups[static_cast<std::size_t>(letter - 'a')] |= only(cell);
        if (letter != '/') ++cell;
    }
    return groups;
}

Groups five_by_five(Cell blank) {
    if (blank == 0) {
        // Robert Clausecker's choice.
        return drawn(".aabb/aabbb/aabcc/dddcc/dddcc");
    }
    // A pinwheel around the centre, whose tile stands in for the blank.
    constexpr Cell centre = 12;
    Groups groups = drawn("aaabb/aaabb/dd.bb/ddccc/ddccc");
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

/// For the blank in a corner, the best partitions of those that were measured. Those of 5x5 are
/// Robert Clausecker's; their fourteen groups make two more.
constexpr std::array pictures{
    Picture{{4, 4}, 5, ".abb/aabb/accb/accc"},
    Picture{{4, 4}, 6, ".abb/aabb/ccbb/cccc"},
    Picture{{4, 4}, 6, ".aaa/bbcc/bbcc/bbcc"},
    Picture{{4, 4}, 7, ".abb/abbb/bccc/cccc"},
    Picture{{5, 5}, 6, ".abbb/aabbb/aaacc/dddcc/dddcc"},
    Picture{{5, 5}, 6, ".abbb/aabbb/accdd/accdd/accdd"},
    Picture{{5, 5}, 6, ".aabb/aaccb/aaccb/dddcb/dddcb"},
    Picture{{5, 5}, 6, ".aabb/aabbb/aabcc/ccccd/ddddd"},
    Picture{{5, 5}, 6, ".abbb/aabbb/acccd/acccd/adddd"},
};

/// The groups after the blank has gone from the corner to its own cell, by a staircase.
Groups with_blank_moved(Groups groups, const Frame& frame) {
    const Shape shape = frame.shape;
    for (Cell blank = 0; blank != frame.blank;) {
        const bool across = shape.column(frame.blank) - shape.column(blank) >=
                            shape.row(frame.blank) - shape.row(blank);
        const Cell next = blank + (across ? 1 : shape.columns);
        for (CellSet& group : groups) {
            if (contains(group, next)) group ^= only(next) | only(blank);
        }
        blank = next;
    }
    return groups;
}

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

/// Into groups as even as can be, the larger ones first.
Groups cut(std::span<const Cell> cells, std::size_t count) {
    Groups groups(count);
    for (CellSet& group : groups) {
        const std::size_t size = (cells.size() + count - 1) / count;
        for (const Cell cell : cells.first(size)) group |= only(cell);
        cells = cells.subspan(size);
        --count;
    }
    return groups;
}

std::set<CellSet> image_of(const Groups& groups, Shape shape, Symmetry symmetry) {
    std::set<CellSet> images;
    for (const CellSet group : groups) images.insert(image_of(group, shape, symmetry));
    return images;
}

}  // namespace

Groups default_partition(const Frame& frame) {
    return frame.shape == Shape{5, 5} ? five_by_five(frame.blank) : bands(frame);
}

std::vector<Groups> partitions_into(const Frame& frame, unsigned tiles) {
    std::vector<Groups> candidates;
    for (const Picture& picture : pictures) {
        // With the blank moved, one partition of seven tiles is weaker than those of six.
        if (frame.shape == picture.shape && tiles == picture.tiles &&
            (frame.blank == 0 || tiles < 7)) {
            candidates.push_back(with_blank_moved(drawn(picture.letters), frame));
        }
    }
    // A larger group pays only if that makes for fewer of them.
    const unsigned all = frame.shape.cells() - 1;
    const unsigned count = (all + tiles - 1) / tiles;
    if (candidates.size() > 1 || (all + count - 1) / count != tiles) return candidates;

    if (const Groups usual = default_partition(frame); size_of(usual.front()) == tiles) {
        candidates.push_back(usual);
    }
    const bool narrow = frame.shape.columns <= 3;
    if (narrow) candidates.push_back(cut(snake(frame, 1, true), count));
    for (const bool of_rows : {true, false}) {
        candidates.push_back(cut(snake(frame, 2, of_rows), count));
    }
    candidates.push_back(cut(snake(frame, narrow ? 1 : 3, !narrow), count));

    std::vector<Groups> partitions;
    std::set<std::set<CellSet>> seen;
    for (const Groups& groups : candidates) {
        if (!seen.insert({groups.begin(), groups.end()}).second) continue;
        seen.insert(image_of(groups, frame.shape, frame.mirror().value_or(Symmetry{})));
        partitions.push_back(groups);
    }
    return partitions;
}

std::vector<FourColours> colourings_of(const Frame& frame, unsigned colours) {
    std::vector<FourColours> colourings;
    const auto add = [&](const auto& colour_of) {
        FourColours colouring;
        for (Cell cell = 0; cell < frame.shape.cells(); ++cell) {
            if (cell != frame.blank) {
                colouring.goal |= static_cast<Reading>(colour_of(cell)) << 2 * cell;
            }
        }
        if (std::ranges::count(colourings, colouring) == 0) colourings.push_back(colouring);
    };
    // Tomas Rokicki's choice.
    if (frame.shape == Shape{4, 4} && frame.blank == 0 && colours == 4) {
        add([](Cell cell) { return ".aab/aabb/ccbb/ccdd"[cell + cell / 4] - 'a'; });
    }
    for (const auto& [width, of_rows] :
         {std::pair(1U, true), std::pair(2U, true), std::pair(1U, false)}) {
        const std::vector<Cell> cells = snake(frame, width, of_rows);
        add([&](Cell cell) {
            return static_cast<std::size_t>(std::ranges::find(cells, cell) - cells.begin()) *
                   colours / cells.size();
        });
    }
    // On a square, the last is the first one's mirror image.
    const bool mirrored = frame.mirror().value_or(Symmetry{}).transpose;
    if (mirrored) colourings.pop_back();
    return colourings;
}

}  // namespace slidetb::core
