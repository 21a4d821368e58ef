#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/puzzle/board.hpp"

namespace slidetb::core {

/// Why some text is no board.
struct Objection {
    std::string cause;
    Remedy remedy = Remedy::none;
};

/// Rows of cells as someone wrote them, which may or may not make a board. Blanks are 0.
struct WrittenCells {
    /// Stands for a word that is not a cell. Above it are the letters a to f, as `unreadable` + 10
    /// to 15, until the whole board shows what they mean.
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
    Shape shape() const { return {height(), width()}; }

    void clear();
    void append(const WrittenCells& more);

    /// Removes and returns the rows from `first` on.
    WrittenCells split(unsigned first);

    bool has_blank() const;
    bool has_repeat() const;

    /// How many of the cells `other` has too.
    unsigned shared_with(const WrittenCells& other) const;
    bool mostly_in(const WrittenCells& other) const { return 2 * shared_with(other) > size(); }

    /// How many of the cells are numbers from `low` up.
    unsigned from(unsigned low) const;

    /// For a whole board. Among 16 cells letters are hexadecimal, and otherwise `b` is the blank.
    void settle_letters();

    /// Where there is no blank and a row is one cell short of `length`, makes its empty field one.
    void fill_gap(unsigned length);

    /// Both of those, for rows that are meant to be equally long.
    void settle_rows();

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

/// The square that so many cells on one line are. Four are a row.
std::optional<Shape> square_of(unsigned cells);

/// A digit can name no more, but for the 16 of hexadecimal.
inline constexpr unsigned max_packed_cells = 10;

/// The cell that one character is: a digit, a blank or a letter; or else `unreadable`.
unsigned cell_named(char symbol);

/// One row with a cell for each character, as in `23415x768`.
WrittenCells unpacked(std::string_view word);

}  // namespace slidetb::core
