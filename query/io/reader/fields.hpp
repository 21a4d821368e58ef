#pragma once

#include <string>
#include <utility>
#include <vector>

#include "common/text/parse_board.hpp"
#include "slidetb/reader.hpp"

// The fields of a CSV or JSON record, and which of them hold what.

namespace slidetb::core {

struct Field {
    std::string name;
    std::string text;

    friend bool operator==(const Field&, const Field&) = default;
};

/// The first that has just this name, or else the first that has it in another case. Null if none
/// does.
const Field* find_field(std::span<const Field> fields, std::string_view name);
/// That field's text.
std::optional<std::string_view> field_named(std::span<const Field> fields, std::string_view name);

/// Empty if the record has none.
std::string_view id_among(std::span<const Field> fields);

using Sample = std::vector<std::vector<Field>>;

/// A board is in one field, or in several with a cell each.
struct FieldNames {
    std::vector<std::string> board;
    std::vector<std::string> goal;  // beside `goal` itself, which always counts
    std::string rows;
    std::string columns;
    std::string shape;                   // or one field with both
    std::size_t count = 0;               // of all the fields
    std::vector<std::string> not_goals;  // those that only sound like one
    bool has_id = false;
    /// Whether the names alone showed the board.
    bool named = false;

    /// If there is no board, or two fields could be it: why.
    std::string fault;
    bool is_ambiguous = false;
    bool is_empty = false;  // the board's field, in every record so far
};

/// By their names, and by what a file's first records have in them.
FieldNames choose_fields(const Sample& sample, const ReadOptions& options);

/// Those that can speak for a whole list of boards: a goal, or a shape.
std::vector<Field> shared_among(std::span<const Field> fields);

/// `2x8`, or any other two numbers.
std::optional<Shape> shape_in_field(std::string_view text);

/// Whether a text is a board with no slip, or a list that has one at any depth.
bool holds_whole_boards(std::string_view text);

/// Whether a text is a board, or only a slip away from one. `loosely`, alike tiles and free cells
/// count too.
bool holds_board(std::string_view text, std::optional<Shape> size, bool loosely);

}  // namespace slidetb::core
