#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "slidetb/puzzle.hpp"

// Cuts a board's text into rows and cells by its punctuation alone. The views point into the text.

namespace slidetb::core {

inline constexpr std::size_t shortest_board = std::string_view("12/30").size();

struct WrittenCell {
    std::string_view text;  // empty for an empty field
    unsigned column = 0;    // where it starts in its line
};

struct WrittenRow {
    unsigned first = 0;
    unsigned count = 0;
    // The empty fields at its ends are not among its cells. They may be spare, or the blank.
    unsigned before = 0;
    unsigned after = 0;
    bool in_brackets = false;
};

struct WrittenCells {
    static constexpr int max_depth = 16;

    std::vector<WrittenCell> cells;
    std::vector<WrittenRow> rows;
    int depth = 0;  // brackets opened, less those closed
    int deepest = 0;
    bool aligned = true;  // whether only spaces and line breaks come between the cells

    std::span<const WrittenCell> of(const WrittenRow& row) const {
        return std::span(cells).subspan(row.first, row.count);
    }
};

WrittenCells cut_words(std::string_view text);

/// Some cells as a text of their own.
WrittenCells part_of(const WrittenCells& whole, unsigned first, unsigned end);

/// Leaves out a sentence or code before the first cell and after the last.
void drop_words_around(WrittenCells& written);

/// `#REF!`, `#N/A`
bool is_spreadsheet_error(std::string_view word);
/// `none`, `gap` …
bool is_blank_word(std::string_view word);
/// Either of those, or `n/a`: it takes a cell's place, and is no word around a board.
bool stands_for_nothing(std::string_view word);

/// Splits the words that hold several cells, as `413` and `4-1-3` do.
void unpack(WrittenCells& written);

/// `7`, `07`, `7.0` or `7e+00`
std::optional<unsigned> number_in(std::string_view word);
/// `3x4` or `3 x 4`, whether or not a board can be that large.
std::optional<Shape> shape_in(std::string_view text);

}  // namespace slidetb::core
