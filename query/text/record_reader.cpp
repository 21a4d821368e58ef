#include "query/text/record_reader.hpp"

#include "common/error.hpp"
#include "common/puzzle/goal.hpp"
#include "query/text/characters.hpp"
#include "query/text/plain_reader.hpp"

namespace slidetb::core {
namespace {

/// A name as it is written comes before one in other letter case.
const Field* chosen_field(const Fields& fields, std::string_view name) {
    const auto exact = std::ranges::find(fields, name, &Field::name);
    return exact != fields.end() ? &*exact : field_named(fields, name);
}

std::string names_of(const Fields& fields) {
    constexpr std::size_t most = 6;
    std::string names;
    for (std::size_t i = 0; i < std::min(fields.size(), most); ++i) {
        names.append(i == 0 ? "" : ", ").append(excerpt(fields[i].name));
    }
    return fields.size() > most ? names + " ..." : fields.empty() ? "none" : names;
}

}  // namespace

const Field* field_named(const Fields& fields, std::string_view name) {
    const auto found = std::ranges::find_if(
        fields, [&](const Field& field) { return same_letters(field.name, name); });
    return found == fields.end() ? nullptr : &*found;
}

/// By the grammar of plain text. With brackets, the text's line breaks mean nothing.
RecordReader::Parsed RecordReader::parse(std::string_view text, std::optional<Shape> size) {
    std::optional<Parsed> parsed;
    Sink sink(false, [&](const Record& record) {
        if (record.kind == Record::Kind::note || (parsed && parsed->index() == 1)) return;
        if (record.kind != Record::Kind::board) {
            parsed = Objection{std::string(record.message), record.remedy};
        } else {
            parsed = parsed ? Parsed(Objection{"there is more than one board"})
                            : Parsed(Board(record.board));
        }
    });
    PlainReader reader({.size = size, .titles = false, .running_numbers = false}, sink);
    const bool bracketed = text.find_first_of("[({") != std::string_view::npos;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, bracketed ? text.size() : text.find('\n'));
        reader.take(classifier_.classify(1, line));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    reader.finish();
    return parsed.value_or(Objection{"there is no board"});
}

bool RecordReader::holds_board(std::string_view text) {
    return std::ranges::count_if(text, is_digit) >= 3 &&
           parse(text, options_.size_is_default ? std::nullopt : options_.size).index() == 0;
}

void RecordReader::take(std::uint64_t line, std::string_view board) {
    const Parsed parsed = parse(board, options_.size);
    if (const auto* objection = std::get_if<Objection>(&parsed)) {
        return sink_.invalid(line, *objection);
    }
    sink_.board(line, std::get<Board>(parsed));
}

void RecordReader::take(std::uint64_t line, const Fields& fields) {
    const Field* goal_field =
        same_letters(options_.field, "goal") ? nullptr : field_named(fields, "goal");
    const std::string_view goal_text = goal_field != nullptr ? trimmed(goal_field->text) : "";
    std::optional<Shape> size =
        !goal_text.empty() && options_.size_is_default ? std::nullopt : options_.size;
    if (!size && goal_text.find_first_of("/[;\n") != std::string_view::npos) {
        // A goal in rows gives a flat board its shape.
        const Parsed goal = parse(goal_text, size);
        if (const auto* board = std::get_if<Board>(&goal)) size = board->shape();
    }
    const Parsed parsed = find_board(fields, size);
    if (const auto* objection = std::get_if<Objection>(&parsed)) {
        return sink_.invalid(line, *objection);
    }
    const auto& board = std::get<Board>(parsed);
    if (goal_text.empty()) return sink_.board(line, board);

    const Parsed goal = parse_goal(goal_text, board.shape());
    if (const auto* objection = std::get_if<Objection>(&goal)) {
        return sink_.invalid(
            line, {"its goal is not last, first, spiral or a board like it: " + objection->cause});
    }
    sink_.board(line, board, std::get<Board>(goal));
}

RecordReader::Parsed RecordReader::parse_goal(std::string_view text, Shape shape) {
    if (const auto goal = value_named<NamedGoal>(text)) return goal_board(*goal, shape);
    return parse(text, shape);
}

RecordReader::Parsed RecordReader::find_board(const Fields& fields, std::optional<Shape> size) {
    if (!options_.field.empty()) return from_named(fields, size);
    const Field* board = field_named(fields, "board");
    return board != nullptr ? parse(board->text, size) : from_only_board(fields, size);
}

RecordReader::Parsed RecordReader::from_named(const Fields& fields, std::optional<Shape> size) {
    const std::string_view name = options_.field;
    if (const Field* field = chosen_field(fields, name)) return parse(field->text, size);
    const std::size_t dots = name.find("..");
    const Field* first = chosen_field(fields, name.substr(0, dots));
    const Field* last =
        dots == std::string_view::npos ? nullptr : chosen_field(fields, name.substr(dots + 2));
    if (first == nullptr || last == nullptr || last < first) {
        return Objection{
            concat("there is no field ", excerpt(name), ", but only ", names_of(fields))};
    }
    std::string cells;
    for (const Field& field : std::span(first, last + 1)) {
        const std::string_view cell = trimmed(field.text);
        const WrittenCells& written = classifier_.classify(1, cell).written;
        if (written.size() > 1 || (written.empty() && !cell.empty())) {
            return Objection{concat("the field ", excerpt(field.name), " is not one cell")};
        }
        cells.append(cell.empty() ? "_" : cell) += ' ';
    }
    return parse(cells, size);
}

RecordReader::Parsed RecordReader::from_only_board(const Fields& fields,
                                                   std::optional<Shape> size) {
    const auto has = [&](const std::string& name) {
        return std::ranges::find(fields, name, &Field::name) != fields.end();
    };
    std::erase_if(holders_, [&](const std::string& name) { return !has(name); });
    std::optional<Parsed> found;
    std::size_t boards = 0;
    for (const Field& field : fields) {
        const bool known = std::ranges::count(holders_, field.name) > 0;
        if (same_letters(field.name, "goal") ||
            (!known && std::ranges::count_if(field.text, is_digit) < 3)) {
            continue;
        }
        Parsed parsed = parse(field.text, size);
        if (parsed.index() == 0) ++boards;
        if (parsed.index() == 0 && !known) holders_.push_back(field.name);
        if (parsed.index() == 0 || (known && boards == 0)) found = std::move(parsed);
    }
    if (found && holders_.size() == 1 && boards <= 1) return *found;
    if (!found) {
        return Objection{concat("no field holds a board: there are ", names_of(fields)),
                         Remedy::give_field};
    }
    return Objection{concat("both ", excerpt(holders_.front()), " and ", excerpt(holders_.back()),
                            " hold boards"),
                     Remedy::give_field};
}

}  // namespace slidetb::core
