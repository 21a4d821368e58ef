// Files of answers that are CSV or JSON.

#include "common/text/characters.hpp"
#include "common/text/formatted.hpp"
#include "query/io/reader/framer.hpp"

namespace slidetb {
namespace core {
namespace {

constexpr std::array answer_names{"moves", "answer", "solution", "path"};

std::string_view without_mark(std::string_view text) {
    return text.substr(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
}

std::optional<TextLayout> layout_of_answers(std::string_view first_line) {
    const std::string_view line = trimmed(without_mark(first_line));
    const bool has_key = line.find(':') != std::string_view::npos;
    if (line == "[" || (line.starts_with('[') && has_key)) {
        return TextLayout{.kind = FileLayout::json, .list = ""};
    }
    if (line == "{" || (line.starts_with('{') && has_key)) {
        return TextLayout{.kind = FileLayout::json};
    }

    for (const WrittenCell& cell : cut_words(line).cells) {
        const auto is_it = [&](const char* name) { return same_letters(cell.text, name); };
        const std::size_t separator = line.find_first_of(",;\t");
        if (separator != std::string_view::npos && std::ranges::any_of(answer_names, is_it)) {
            return TextLayout{.kind = FileLayout::csv, .separator = line[separator]};
        }
    }
    return std::nullopt;
}

Answer answer_in(std::uint64_t line, std::span<const Field> fields) {
    Answer answer{line, std::string(trimmed(field_named(fields, "id").value_or("")))};
    const std::string_view status = field_named(fields, "status").value_or("");
    if (status == name(Status::unsolvable)) answer.moves = status;
    if (value_named<Status>(status).value_or(Status::solved) != Status::solved) return answer;
    for (const char* key : answer_names) {
        if (!answer.moves) answer.moves = field_named(fields, key);
    }
    return answer;
}

}  // namespace
}  // namespace core

bool starts_answer_records(std::string_view first_line) {
    return core::layout_of_answers(first_line).has_value();
}

std::vector<Answer> read_answers(std::span<const std::string> lines) {
    const auto layout = lines.empty() ? std::nullopt : core::layout_of_answers(lines[0]);
    if (!layout) {
        throw Error(Error::Code::invalid,
                    "the answers are neither CSV with a column of moves, nor JSON");
    }

    std::vector<Answer> answers;
    core::Sink sink([&](const Record& record) {
        if (record.kind != Record::Kind::note) {
            answers.push_back({record.line, {}, {}, std::string(record.message)});
        }
    });
    const auto take = [&](std::uint64_t line, std::span<const core::Field> fields) {
        answers.push_back(core::answer_in(line, fields));
    };
    const auto framer = layout->kind == FileLayout::csv ? csv_framer(*layout, sink, take)
                                                        : json_framer(*layout, sink, take);
    for (std::size_t i = 0; i < lines.size() && !sink.stopped(); ++i) {
        framer->take({core::without_mark(lines[i]), i + 1});
    }
    framer->finish();
    return answers;
}

}  // namespace slidetb
