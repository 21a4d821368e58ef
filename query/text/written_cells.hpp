#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/puzzle/board.hpp"

namespace slidetb::core {

/// Rows of cells as someone wrote them, which may or may not make a board. Blanks are 0.
struct WrittenCells {
    /// Stands for a word that is not a cell.
    static constexpr unsigned unreadable = 100'000;

    /// The empty fields of a row of CSV. They are not cells, unless one is needed as the blank.
    struct Gaps {
        unsigned leading = 0;
        unsigned inner = 0;
        unsigned before_inner = 0;  // cells
        bool trailing = false;

        bool any() const { return leading > 0 || inner > 0 || trailing; }
    };

    struct Row {
        unsigned length = 0;
        Gaps gaps;
    };

    std::vector<unsigned> cells;
    std::vector<Row> rows;
    std::string fault;  // what is wrong with the first unreadable word

    bool empty() const { return rows.empty(); }
    unsigned height() const { return static_cast<unsigned>(rows.size()); }
    unsigned size() const { return static_cast<unsigned>(cells.size()); }

    /// The mean length of a row, so that one bad row does not change it.
    unsigned width() const { return (size() + height() / 2) / height(); }

    void clear();
    void append(const WrittenCells& more);

    /// Removes and returns the rows from `first` on.
    WrittenCells split(unsigned first);

    bool has_blank() const;
    bool has_repeat() const;

    /// How many of the cells `other` has too.
    unsigned shared_with(const WrittenCells& other) const;

    /// Where there is no blank and a row is one cell short of `length`, makes its empty field one.
    void fill_gap(unsigned length);

    /// Where there is no blank, makes it the highest tile that a board of one more cell would have.
    void blank_highest();

    /// Whether the cells, in one row or in the shape's own, make a board of this shape.
    bool makes(Shape shape) const {
        return shape.valid() && size() == shape.cells() && is_arrangement<unsigned>(cells) &&
               (height() == 1 || odd_row(shape.columns) == height());
    }

    /// Why they do not.
    std::string flaw(Shape shape) const;

    /// The first row of another length, or `height()`.
    unsigned odd_row(unsigned length) const;
};

/// A digit can name no more.
inline constexpr unsigned max_packed_cells = 10;

/// One row with a cell for each character, as in `23415x768`.
WrittenCells unpacked(std::string_view word);

}  // namespace slidetb::core
