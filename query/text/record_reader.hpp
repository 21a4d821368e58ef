#pragma once

#include <variant>

#include "query/text/fields.hpp"
#include "query/text/line.hpp"
#include "query/text/sink.hpp"

namespace slidetb::core {

/// Finds the board, and perhaps its goal, in each record of named fields.
class RecordReader {
public:
    /// Both must outlive it.
    RecordReader(const ReadOptions& options, Sink& sink) : options_(options), sink_(sink) {}

    void take(std::uint64_t line, const Fields& fields);

    /// An item of a list, which is a record of one field.
    void take(std::uint64_t line, std::string_view board);

    bool holds_board(std::string_view text);

private:
    using Parsed = std::variant<Board, Objection>;

    Parsed parse(std::string_view text, std::optional<Shape> size);
    Parsed parse_goal(std::string_view text, Shape shape);
    Parsed find_board(const Fields& fields, std::optional<Shape> size);
    Parsed from_named(const Fields& fields, std::optional<Shape> size);
    Parsed from_only_board(const Fields& fields, std::optional<Shape> size);

    const ReadOptions& options_;
    Sink& sink_;
    LineClassifier classifier_;

    /// The fields that have held boards. One record's bad board must not pass the choice to
    /// another.
    std::vector<std::string> holders_;
};

/// The first with this name, in any letter case; or null.
const Field* field_named(const Fields& fields, std::string_view name);

}  // namespace slidetb::core
