#pragma once

#include "query/text/roles.hpp"
#include "query/text/written_cells.hpp"

namespace slidetb::core {

/// What one line of text holds.
struct Line {
    enum class Kind {
        cells,    // in `written`
        word,     // one word that may be packed cells, a size or a count: also in `word`
        prose,    // words, with perhaps some numbers
        empty,    // nothing but spaces and separators
        skipped,  // a comment, or a rule such as +---+---+
        binary,   // not UTF-8
    };

    Kind kind = Kind::empty;
    WrittenCells written;
    std::string word;
    int open_brackets = 0;
};

/// Cuts lines into cells and rows.
class Scanner {
public:
    /// The result is valid until the next call.
    Line& scan(std::string_view text);

private:
    void cut(std::string_view text, bool semicolon_ends_row);
    void add_word(std::string_view word);
    void add_separator(Role role);
    unsigned value_of(std::string_view word);
    void end_field();
    void end_row();
    Line::Kind classify(std::string_view text);
    bool is_prose() const;
    bool is_packed_grid() const;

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
        bool semicolons = false;
        bool spaces = false;          // between two cells
        bool other_partings = false;  // likewise
        bool comment = false;
    };

    Line line_;
    RowSoFar row_;
    LineSoFar seen_;
    std::string_view last_word_;
    std::vector<std::string_view> long_words_;  // all but single symbols of cells
    std::vector<std::string_view> unreadable_;
    std::string plain_;
};

}  // namespace slidetb::core
