#pragma once

#include <string>
#include <vector>

#include "query/io/reader/fields.hpp"
#include "slidetb/reader.hpp"

namespace slidetb::core {

/// A line of the text, without its ending. One that is too long comes in several parts.
struct TextLine {
    static constexpr std::size_t max_record = std::size_t{64} << 10U;
    static constexpr const char* too_long = "the record is longer than 64 KiB";

    std::string_view text;
    std::uint64_t number = 0;
    bool starts = true;
    bool ends = true;
};

inline constexpr std::array csv_separators{',', ';', '\t'};
inline constexpr std::size_t most_lines_above_header = 12;

/// UTF-16 and most files that are not text have a zero byte early on.
constexpr bool looks_like_utf8(std::string_view first_line) {
    return first_line.substr(0, 16).find('\0') == std::string_view::npos &&
           !first_line.starts_with("\xFF\xFE");
}
inline constexpr const char* not_utf8 = "this is not UTF-8 text: save it as UTF-8";

/// Which board is a goal, where the boards do not each come with their own.
enum class Goals {
    none,
    alternate,  // every second one
    before,     // those that are named so, for the boards after them
    after,      // or for the board before
    in_record,  // each record has two boards
};

/// All that is settled once about a file, so that no slip in one record can change how another is
/// read.
struct TextLayout {
    /// The lines above a board that give its size.
    enum class Sizes {
        none,
        plain,  // `3`, `3x4`, `n = 3`
        pairs,  // and `3 4`, which could otherwise be a row
    };

    FileLayout kind = FileLayout::lines;
    Goals goals = Goals::none;
    /// If the file cannot be read, or has two readings: why.
    std::string refusal{};
    Remedy remedy = Remedy::none;

    // Lines and grids
    Sizes sizes = Sizes::none;
    bool names_boards = false;  // whether a label does, so that `end` and the like name goals
    bool counted = false;       // whether the first lone number counts the boards
    std::optional<unsigned> running_number{};  // the first line's
    bool has_grids = false;                    // under `lines`: whether short lines are rows
    unsigned columns = 0;                      // of the first grid
    bool square = true;   // whether a grid ends once it is square, and not only at an empty line
    bool spaced = false;  // whether empty lines come between its rows

    // CSV and JSON
    char separator = ',';
    std::uint64_t first_line = 1;       // the header, or the start of the JSON
    std::optional<std::string> list{};  // the key of the list of records; empty for a bare array
    bool keyed = false;  // instead: whether each value of an object is a record, or a list of them
    std::vector<Field> shared{};  // the fields beside that list
    std::optional<FieldNames> fields{};
};

/// Settles the layout from a file's first lines, which may be all of it. Unless it `must`, it gives
/// nothing while later lines could well change the answer.
std::optional<TextLayout> detect(std::span<const TextLine> start, const ReadOptions& options,
                                 bool ended, bool must);

}  // namespace slidetb::core
