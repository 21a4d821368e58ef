#pragma once

#include "query/text/roles.hpp"
#include "query/text/written_cells.hpp"

namespace slidetb::core {

/// Cuts a line into words, and those into rows. Each word is a cell, readable or not.
class Tokeniser {
public:
    /// The words point into the text.
    void cut(std::string_view text, WrittenCells& written);

    int open_brackets() const { return line_.open_brackets; }
    bool has_comment() const { return line_.comment; }
    bool has_spaces() const { return line_.spaces; }
    bool has_spreadsheet_error() const { return line_.spreadsheet_error; }

    std::string_view last_word() const { return last_word_; }
    /// All but single characters that are cells.
    const std::vector<std::string_view>& long_words() const { return long_words_; }
    /// Those that are no numbers and no blanks, the letters a to f among them.
    const std::vector<std::string_view>& strange_words() const { return strange_words_; }

private:
    struct RowSoFar {
        WrittenCells::Row row;
        unsigned start = 0;         // among the line's cells
        unsigned empty_fields = 0;  // since its last cell
        bool parted = false;        // whether a separator other than `;` follows that cell
        bool spaced = false;        // whether only spaces part some two cells
        bool separated = false;     // whether it has had a separator
        bool framed = false;        // whether the last of those was a bar
    };

    struct LineSoFar {
        int open_brackets = 0;
        bool semicolons = false;
        bool spaces = false;          // between two cells
        bool other_partings = false;  // likewise
        bool comment = false;
        bool spreadsheet_error = false;
    };

    void cut(std::string_view text, bool semicolon_ends_row);
    void add_word(std::string_view word);
    unsigned value_of(std::string_view word);
    void add_separator(Role role);
    void end_field();
    void end_row();

    WrittenCells* written_ = nullptr;
    RowSoFar row_;
    LineSoFar line_;
    std::string_view last_word_;
    std::vector<std::string_view> long_words_;
    std::vector<std::string_view> strange_words_;
};

/// The `#REF!` or the like that the text starts with, or nothing. It stands where a cell should, so
/// it must not pass for a comment.
std::string_view spreadsheet_error(std::string_view text);

}  // namespace slidetb::core
