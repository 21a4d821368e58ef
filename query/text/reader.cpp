#include "query/text/reader.hpp"

#include <utility>

#include "common/error.hpp"
#include "query/text/characters.hpp"

namespace slidetb::core {

using Chunk = Splitter::Chunk;

namespace {

/// As `a, b, c` and `c9, c10` are. A title's spare commas are no names.
bool in_order(Fields fields) {
    std::erase_if(fields, [](const Field& field) { return field.name.empty(); });
    return std::ranges::is_sorted(fields, {}, [](const Field& field) {
        return std::pair(field.name.size(), std::string_view(field.name));
    });
}

}  // namespace

Reader::Reader(ReadOptions options, std::function<void(const Record&)> visit, bool one_board)
    : options_(std::move(options)),
      sink_(options_.pairs, std::move(visit)),
      splitter_(options_.size),
      plain_({options_.size, options_.pairs, !options_.typed, !one_board, options_.typed}, sink_),
      records_(options_, sink_) {
    if (options_.size) require_valid(*options_.size);
}

void Reader::feed(std::string_view piece) {
    while (!piece.empty() && !stopped()) {
        const std::string_view part = piece.substr(0, Splitter::max_length);
        splitter_.add(part);
        read();
        piece.remove_prefix(part.size());
    }
}

void Reader::finish() {
    splitter_.end();
    read();
    if (!csv_) release_header();
    if (!stopped()) plain_.finish();
    sink_.finish();
}

void Reader::read() {
    while (true) {
        if (template_) skim();
        const bool probing = header_ && !csv_ && !probed_ && sink_.boards() == 0;
        const bool as_row = header_ && (csv_ || probing);
        const std::optional<Chunk> chunk =
            as_row ? splitter_.next_row(header_->separator) : splitter_.next();
        if (!chunk) return;
        probed_ = false;
        if (!as_row || chunk->kind != Chunk::Kind::line) {
            take(*chunk);
        } else if (csv_ || is_csv_row(*chunk)) {
            take_row(*chunk);
        } else {
            splitter_.undo_row();
            probed_ = true;
        }
    }
}

/// Reads the lines that differ from the last only in their symbols.
void Reader::skim() {
    const std::string_view text = splitter_.fresh_lines();
    const Shape shape = template_->shape();
    std::uint64_t line = splitter_.line();
    std::string_view rest = text;
    for (LineTemplate::Tiles tiles; template_->read(rest, tiles);
         rest.remove_prefix(template_->length())) {
        sink_.board(line++, {shape, {tiles.data(), shape.cells()}});
    }
    if (line != splitter_.line()) {
        splitter_.skip(text.size() - rest.size(), line - splitter_.line());
    }
}

void Reader::take(const Chunk& chunk) {
    template_.reset();
    if (chunk.kind == Chunk::Kind::line) return take_line(chunk);
    if (chunk.kind == Chunk::Kind::tail) {
        const std::string_view rest = trimmed(
            chunk.text.substr(std::min(chunk.text.find_first_not_of(" ),;"), chunk.text.size())));
        if (!rest.empty() && !rest.starts_with("dtype")) take_line({chunk.kind, chunk.line, rest});
        return;
    }
    if (!csv_) release_header();
    plain_.interrupt();
    if (chunk.kind == Chunk::Kind::fault) return sink_.fault(chunk.line, chunk.text);
    if (chunk.kind == Chunk::Kind::bad) return sink_.invalid(chunk.line, {std::string(chunk.text)});
    if (!starts_object(chunk.text)) return records_.take(chunk.line, chunk.text);
    const std::optional<std::string> cause = read_json_object(chunk.text, fields_);
    cause ? sink_.invalid(chunk.line, {*cause}) : records_.take(chunk.line, fields_);
}

void Reader::take_line(const Chunk& chunk) {
    Line& line = classifier_.classify(chunk.line, chunk.text);
    const bool has_content = line.kind != Line::Kind::empty && line.kind != Line::Kind::skipped;
    if (!has_content && header_ && header_->line) return;
    if (header_) release_header();
    if (has_content && sink_.records() == 0 && take_header(line, chunk.text)) return;

    const bool fills_header =
        sink_.boards() == 0 && header_ && line.written.size() == header_->fields.size();
    if (fills_header && line.written.size() > 9 && !square_of(line.written.size())) {
        sink_.mind_header();
    }
    if (fills_header && !line.written.fault.empty() && line.kind == Line::Kind::cells) {
        sink_.mind_header();
    }
    if (fills_header && line.kind == Line::Kind::cells && sink_.records() == 0 &&
        !plain_.waiting() && !in_order(header_->fields)) {
        sink_.note(chunk.line,
                   "the header's names are not in order, but its columns are read as they stand");
    }
    plain_.take(line);
    const std::optional<Shape> shape = sink_.shape_on(chunk.line);
    if (shape && plain_.repeatable()) template_ = LineTemplate::cut(chunk.text, *shape);
}

/// Holds a line that may be a CSV's header.
bool Reader::take_header(const Line& line, std::string_view text) {
    const bool named = !options_.field.empty();
    if (!named && (options_.typed || !plain_.at_start() || plain_.waiting())) return false;
    if (!named && line.kind != Line::Kind::prose && line.written.fault.empty()) return false;
    const char separator = separator_of(text);
    Fields fields;
    for (const std::string& name :
         split_csv(text, separator).value_or(std::vector<std::string>())) {
        fields.push_back({std::string(trimmed(name)), {}});
    }
    const auto names =
        std::ranges::count_if(fields, [](const Field& field) { return !field.name.empty(); });
    const bool has_board = field_named(fields, "board") != nullptr;
    if (!named &&
        (fields.size() < 2 || names == 0 || (line.kind != Line::Kind::prose && !has_board))) {
        return false;
    }
    header_ = {separator, std::move(fields), line};
    csv_ = named;
    return true;
}

void Reader::release_header() {
    if (!header_ || !header_->line) return;
    plain_.take(*header_->line);
    header_->line.reset();
}

bool Reader::is_csv_row(const Chunk& row) {
    const std::string_view text = trimmed(row.text);
    const Line& line = classifier_.classify(row.line, text);
    if (line.kind == Line::Kind::empty || line.kind == Line::Kind::skipped || starts_object(text)) {
        return false;
    }
    const std::vector<std::string> texts =
        split_csv(row.text, header_->separator).value_or(std::vector<std::string>());
    const bool bracketed = role_of(text.front()) == Role::opener && header_->separator == ',';
    const bool all_cells = line.kind == Line::Kind::cells && line.written.fault.empty() &&
                           line.written.size() > 1 &&
                           (line.written.size() + 1 >= texts.size() || line.written.size() > 2);
    const bool is_prose = line.kind == Line::Kind::prose;
    if (bracketed) return false;
    if (texts.size() > 1 && std::ranges::any_of(texts, [&](const std::string& field) {
            return records_.holds_board(field);
        })) {
        return true;
    }

    // The first row's board may be a bad one.
    const bool lines_up = texts.size() == header_->fields.size();
    const auto has_many_digits = [](const std::string& field) {
        return std::ranges::count_if(field, is_digit) > 5 &&
               field.find_first_of(".:-") == std::string::npos;
    };
    if (lines_up && std::ranges::count_if(texts, has_many_digits) == 1) return true;
    const auto names = std::ranges::count_if(
        header_->fields, [](const Field& field) { return !field.name.empty(); });
    const bool has_known_name = field_named(header_->fields, "board") != nullptr ||
                                field_named(header_->fields, "goal") != nullptr;
    return has_known_name && names > 1 && !all_cells && (lines_up || !is_prose);
}

void Reader::take_row(const Chunk& row) {
    if (!std::exchange(csv_, true)) plain_.interrupt();
    Fields& fields = header_->fields;
    std::optional<std::vector<std::string>> texts = split_csv(row.text, header_->separator);
    if (!texts) return sink_.invalid(row.line, {"a quote is not closed"});
    const auto is_empty = [](const std::string& text) { return trimmed(text).empty(); };
    const bool comment = row.text.starts_with('#') && spreadsheet_error(row.text).empty() &&
                         texts->size() != fields.size();
    if (row.text.starts_with("```")) return;  // the end of a block that was copied from a web page
    if (comment || std::ranges::all_of(*texts, is_empty)) return;
    if (fields.size() == 1 && texts->size() > 1) texts = {{std::string(row.text)}};
    while (texts->size() > fields.size() && is_empty(texts->back())) texts->pop_back();
    if (texts->size() > fields.size()) {
        return sink_.invalid(
            row.line, {concat("the row has ", texts->size(), " fields, and the header ",
                              fields.size(), ": put quotes around one that has separators in it")});
    }
    texts->resize(fields.size());
    for (std::size_t i = 0; i < fields.size(); ++i) fields[i].text = std::move((*texts)[i]);
    records_.take(row.line, fields);
}

}  // namespace slidetb::core
