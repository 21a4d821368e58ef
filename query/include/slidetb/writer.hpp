/// Results as text. None ends with a line break.
#pragma once

#include "slidetb/solver.hpp"

namespace slidetb {

/// Ways to write a solution, here of `1 2 3/4 5 6/0 7 8`.
enum class Form {
    moves,   ///< `rr`
    length,  ///< `2`
    tiles,   ///< `7 8`
    slidy,   ///< `L2`, where the tiles go
    boards,  ///< each step drawn, with an empty line between
    steps,   ///< `1. Slide 7 left`, a line for each
    json,
    csv,                 ///< the fields of `json`, under `csv_header`
    highlighted_boards,  ///< `boards` for a terminal, with the tile that moved in bold
};

constexpr auto names_of(Form /*any*/) {
    return std::array{"moves", "length", "tiles",
                      "slidy", "boards", "steps",
                      "json",  "csv",    "highlighted_boards"};
}

/// Or the word for there being none: `unsolvable` (as a length, `-1`), `none`, `invalid` or `gave
/// up`. With `stats`, JSON and CSV gain `deepest`, `frontier` and `seconds`. They end with the `id`
/// of the board's record, which in CSV needs a header with `ids`.
SLIDETB_API std::string to_text(BoardView board, const Solution& solution, Form form = Form::moves,
                                bool stats = false, std::optional<std::string_view> id = {});
SLIDETB_API std::string csv_header(bool stats = false, bool ids = false);

/// Letters for where the blank goes, in another form. Throws if one is illegal, and for JSON and
/// CSV, which state what only a Solution knows.
SLIDETB_API std::string write_moves(BoardView board, std::string_view letters, Form form,
                                    Metric metric = Metric::stm);

/// A line for each move: its letter, its tile, and the moves left. Under a header, the columns line
/// up.
SLIDETB_API std::string to_text(const Hint& hint, bool header = false);
SLIDETB_API std::string to_json(BoardView board, const Hint& hint, std::string_view id = {});

/// A header, a line for each move, and then the length against the shortest.
SLIDETB_API std::string to_text(const Review& review);
SLIDETB_API std::string to_json(const Review& review);

/// `optimal`, `suboptimal 2`, `illegal 5` …
SLIDETB_API std::string to_text(const Grade& grade);
SLIDETB_API std::string to_json(const Grade& grade, std::string_view id = {});
SLIDETB_API std::string to_csv(const Grade& grade, std::optional<std::string_view> id = {});
SLIDETB_API std::string csv_header_of_grades(bool ids = false);

/// One line: `move tables for 2x2, 3x3; pattern tables for 4x4`.
SLIDETB_API std::string sizes_in(std::span<const DatabaseInfo> databases);
/// A line for each size and kind of table.
SLIDETB_API std::string summary_of(const DatabaseInfo& database);
/// With a bar chart of each table's distances.
SLIDETB_API std::string to_text(const DatabaseInfo& database);
SLIDETB_API std::string to_json(const DatabaseInfo& database);

}  // namespace slidetb
