#pragma once

#include <vector>

#include "common/index/cell_set.hpp"
#include "common/system/pages.hpp"

namespace slidetb::core {

/// Where some tracked tiles stand, in no particular order, and the free region that holds the
/// blank. The blank roams its region at no cost, since it only displaces untracked tiles there.
struct Placement {
    CellSet tiles = 0;
    CellSet region = 0;
};

/// A tracked tile's move into the blank's region.
struct Slide {
    Move move;  // the blank's
    Cell from;
    Cell to;

    CellSet applied_to(CellSet tiles) const { return tiles ^ only(from) ^ only(to); }

    /// The tile's place in the reading order of `tiles`, before the slide and after it.
    unsigned old_place(CellSet tiles) const { return size_of(tiles & cells_before(from)); }
    unsigned new_place(CellSet tiles) const {
        return size_of(applied_to(tiles) & cells_before(to));
    }
};

/// Where the blank can go on a shape.
class Grid {
public:
    explicit Grid(Shape shape);

    /// The cells that have a neighbour that way.
    CellSet can_move(Move move) const { return can_move_[code(move)]; }

    Placement placement(CellSet tiles, Cell blank) const;

private:
    unsigned columns_;
    std::array<CellSet, 4> can_move_{};  // by move
};

/// Numbers the placements of so many tiles on a shape: by their set of cells taken as a number,
/// then by their region's first cell. Two tiles (#) on a 3x2 board start like this, with each free
/// cell showing the number of the placement that has the blank there:
///
///     # #    # 1    2 #    The sets are 0b0011, 0b0101 and 0b0110. The third cuts a corner off,
///     0 0    # 1    # 3    so it has two placements, from number 2. Cells 3, 4 and 5 are in its
///     0 0    1 1    3 3    region 1, so a blank in cell 4 has the number 2 + 1.
class Layout {
public:
    static constexpr unsigned max_cells = 25;

    /// A path snakes through every cell, and each tile cuts it at most once more, so with up to 15
    /// tiles a region's number fits a nibble.
    Layout(Shape shape, unsigned tiles);

    unsigned tiles() const { return tiles_; }
    std::uint32_t size() const { return size_; }

    /// The blank's cell, as the place of its nibble. A search works these out beforehand.
    struct Blank {
        Blank(Cell cell = 0) : word(cell / 8), shift(cell % 8 * 4) {}

        unsigned word;
        unsigned shift;
    };

    /// For one set of cells: a nibble for each of 25 cells, with its region, and then the number of
    /// the set's first placement.
    struct Regions {
        std::array<std::uint32_t, 4> words;

        std::uint32_t number(Blank blank) const {
            return (words[3] >> 4U) + (words[blank.word] >> blank.shift & 15U);
        }
    };

    const Regions& regions(CellSet tiles) const {
        return sets_.data()[by_high_[tiles >> low_cells] + by_low_[tiles & low_mask]];
    }
    std::uint32_t number(CellSet tiles, Blank blank) const { return regions(tiles).number(blank); }

    /// Every placement, in the order of their numbers.
    std::vector<Placement> placements() const;

    Placement placement(CellSet tiles, Cell blank) const { return grid_.placement(tiles, blank); }
    std::vector<Slide> slides(Placement placement) const;

    /// Whether the tiles stand on an odd number of dark cells. Every slide changes the answer.
    bool dark(CellSet tiles) const { return size_of(tiles & dark_cells_) % 2 == 1; }

private:
    static constexpr unsigned low_cells = 12;
    static constexpr CellSet low_mask = cells_before(low_cells);

    template <class Visit>
    void for_each_placement(Visit visit) const;

    Shape shape_;
    Grid grid_;
    unsigned tiles_;
    std::uint32_t size_ = 0;
    CellSet dark_cells_ = 0;
    // A set's place in `sets_` is that of the first set with the same high cells, plus its place
    // among those, which only the low cells decide.
    std::vector<std::uint32_t> by_high_;
    std::vector<std::uint16_t> by_low_;
    Pages<Regions> sets_;
};

}  // namespace slidetb::core
