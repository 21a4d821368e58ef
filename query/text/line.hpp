#pragma once

#include "query/text/tokeniser.hpp"

namespace slidetb::core {

/// What one line of plain text holds, as far as it shows by itself. Lines within brackets are one.
struct Line {
    enum class Kind {
        cells,    // in `written`
        word,     // up to five symbols: a number, or a packed row
        prose,    // words, with perhaps some numbers
        empty,    // nothing but spaces and separators
        skipped,  // a comment, or a rule such as +---+---+
        bad,      // no board, for the fault in `written`
    };

    Kind kind = Kind::empty;
    std::uint64_t number = 0;
    WrittenCells written;
    std::string word;             // if it is one word that can be packed cells, even in prose
    std::optional<Shape> names;   // if it can be read as a shape: `3 4`, `3x4`, `3 x 4`, `n = 3`
    std::optional<Shape> prefix;  // `3x4:` before its cells

    bool is_packed_row() const { return 2 <= word.size() && word.size() <= 5; }
};

/// Says of each line what it is.
class LineClassifier {
public:
    /// The result is valid until the next call.
    Line& classify(std::uint64_t number, std::string_view text);

private:
    Line::Kind kind_of(std::string_view text);
    Line::Kind kind_of_cells(std::string_view text);
    Line::Kind bad(std::string fault);
    std::string_view without_label(std::string_view text);
    bool take_packed();
    bool is_prose(std::string_view text) const;

    Tokeniser tokens_;
    Line line_;
    std::string plain_;
};

}  // namespace slidetb::core
