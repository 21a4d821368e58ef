#pragma once

#include "common/text/characters.hpp"
#include "common/text/parse_board.hpp"
#include "query/io/reader/names.hpp"

namespace slidetb::core {

/// What one line of plain text is, as far as its own characters show.
struct PlainLine {
    enum class Kind {
        empty,
        rule,  // such as `+---+`
        title,
        cells,
    };

    explicit PlainLine(std::string_view line);

    Kind kind = Kind::cells;
    Label label;
    bool starts_record = false;  // as `name =` does, but not a key such as `"name":`
    std::string_view text;       // after the label
    WrittenCells written;

    /// The line's label, or else the whole line.
    std::string_view name() const { return label.name.empty() ? trimmed(text) : label.name; }
    /// The role of the label, or of a title that is only a name.
    Role role() const;
    /// If it has just one, such as a count.
    std::optional<unsigned> lone_number() const;
    /// If it could give a size: `3`, `n = 3`, `3x4`, or if those are allowed, `3 4`.
    std::optional<Shape> size(bool two_numbers) const;
    /// Takes a title for cells after all, if it could be a row of hexadecimal tiles, or of `any`
    /// single letters.
    void allow_letters(bool any);
    /// Or one of so many cells with nothing between them, as `x78` is.
    void allow_packed_row(unsigned cells);

    unsigned width() const { return static_cast<unsigned>(written.cells.size()); }
    unsigned off_by(unsigned cells) const {
        return std::max(cells, width()) - std::min(cells, width());
    }
};

/// Whether words that look like a title or a name have a board, or nearly one: between them, or
/// packed into any one of them.
bool has_board_in_it(const WrittenCells& written);

/// The line up to its comment. A comment that would be a board, or a row of so many cells, with `#`
/// as its blank is left in.
std::string_view without_comment(std::string_view line, unsigned columns, unsigned cells);

}  // namespace slidetb::core
