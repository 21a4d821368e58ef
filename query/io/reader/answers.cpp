// Files of answers, and whose each answer is.

#include "common/text/formatted.hpp"
#include "common/text/joined.hpp"
#include "query/io/reader/csv_cutter.hpp"
#include "query/io/reader/framer.hpp"

namespace slidetb {
namespace core {
namespace {

constexpr std::array answer_names{"moves", "answer", "solution", "path"};

constexpr std::size_t lines_at_a_time = 256;
constexpr std::size_t longest_answer = std::size_t{8} << 20U;

using Lines = std::span<const std::string>;

std::string_view text_of_line(std::string_view line) {
    return line.substr(line.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
}

bool is_comment(std::string_view line) {
    return trimmed(text_of_line(line)).starts_with('#') && !is_spreadsheet_error(trimmed(line));
}

bool is_answer_name(std::string_view name) {
    return std::ranges::any_of(answer_names,
                               [&](const char* other) { return same_letters(name, other); });
}

/// Of the first line that names a column of answers. Throws at a header that has none.
std::optional<TextLayout> table_of_answers(Lines lines) {
    for (std::size_t i = 0; i < std::min(lines.size(), most_lines_above_header); ++i) {
        for (const char separator : csv_separators) {
            std::vector<std::string> names;
            const auto add = [&](std::string_view name) { names.emplace_back(name); };
            CsvCutter cutter(separator);
            cutter.cut(text_of_line(lines[i]), add);
            cutter.end_line(add);
            if (names.size() < 2) continue;
            if (std::ranges::any_of(names, is_answer_name)) {
                return TextLayout{
                    .kind = FileLayout::csv, .separator = separator, .first_line = i + 1};
            }
            const auto is_key = [](std::string_view name) {
                return same_letters(name, "id") || same_letters(name, "name") ||
                       same_letters(name, "board");
            };
            if (std::ranges::none_of(names, is_key) || is_comment(lines[i])) continue;
            throw Error(Code::invalid, formatted("line {}: this header has no column {}", i + 1,
                                                 one_of(answer_names)));
        }
    }
    return std::nullopt;
}

/// Objects, or one list of objects or of texts. A line such as `["R", "R"]` is moves.
std::optional<TextLayout> json_of_answers(Lines lines, bool one_board) {
    const auto has_text = [](const std::string& line) {
        return !trimmed(line).empty() && !is_comment(line);
    };
    const auto first = std::ranges::find_if(lines, has_text);
    if (first == lines.end()) return std::nullopt;
    const std::string_view line = trimmed(text_of_line(*first));
    const auto next = std::find_if(first + 1, lines.end(), has_text);
    const std::string start = std::string(line) + (next != lines.end() ? *next : "");
    TextLayout layout{.kind = FileLayout::json,
                      .first_line = static_cast<std::uint64_t>(first - lines.begin()) + 1};
    if (line == "{" || (line.starts_with('{') && line.find(':') != std::string_view::npos)) {
        return layout;
    }

    const bool is_one_list =
        line.starts_with('[') &&
        (next == lines.end() || std::ranges::count(line, '[') > std::ranges::count(line, ']'));
    layout.list = "";
    return is_one_list && start.find_first_of(one_board ? "{" : "{\"") != std::string::npos
               ? std::optional(layout)
               : std::nullopt;
}

Answer answer_in(std::uint64_t line, std::span<const Field> fields) {
    Answer answer{line, std::string(id_among(fields))};
    const std::string_view status = field_named(fields, "status").value_or("");
    if (status == name(Status::unsolvable)) answer.moves = status;
    if (value_named<Status>(status).value_or(Status::solved) != Status::solved) return answer;
    if (fields.size() == 1) answer.moves = field_named(fields, "");
    for (const char* key : answer_names) {
        if (!answer.moves) answer.moves = field_named(fields, key);
    }
    return answer;
}

std::vector<Answer> records_of_answers(const TextLayout& layout, Lines lines) {
    std::vector<Answer> answers;
    Sink sink([&](const Record& record) {
        if (record.kind != Record::Kind::note) {
            answers.push_back(
                {record.line, std::string(record.id), {}, std::string(record.message)});
        }
    });
    const auto take = [&](std::uint64_t line, std::span<const Field> fields) {
        answers.push_back(answer_in(line, fields));
    };
    const auto framer = layout.kind == FileLayout::csv ? csv_framer(layout, sink, take)
                                                       : json_framer(layout, sink, take);
    for (std::size_t i = 0; i < lines.size() && !sink.stopped(); ++i) {
        framer->take({text_of_line(lines[i]), i + 1});
    }
    framer->finish();
    return answers;
}

std::vector<Answer> lines_of_answers(Lines lines, std::uint64_t number) {
    std::vector<Answer> answers;
    answers.reserve(lines.size());
    for (const std::string& line : lines) {
        std::string_view text = text_of_line(line);
        if (++number == 1 && is_answer_name(trimmed(text))) continue;
        if (text.find('#') != std::string_view::npos) {
            if (is_comment(line)) continue;
            text = text.substr(0, std::min(text.find(" # "), text.find("\t#")));
        }
        answers.push_back({number, {}, std::string(text)});
    }
    return answers;
}

/// Nothing if each line is an answer.
std::optional<TextLayout> layout_of_answers(Lines lines, bool one_board) {
    if (!lines.empty() && !looks_like_utf8(lines[0])) throw Error(Code::invalid, not_utf8);
    std::optional<TextLayout> layout = json_of_answers(lines, one_board);
    return layout ? layout : table_of_answers(lines);
}

/// A spreadsheet, or pandas, may have saved `1` as `1.0`.
std::string_view key_of(std::string_view id) {
    return id.ends_with(".0") && number_in(id) ? id.substr(0, id.size() - 2) : id;
}

}  // namespace
}  // namespace core

std::vector<Answer> read_answers(std::span<const std::string> lines) {
    const std::optional<core::TextLayout> layout = core::layout_of_answers(lines, false);
    return layout ? core::records_of_answers(*layout, lines) : core::lines_of_answers(lines, 0);
}

/// Plain lines are read a few at a time, and so take no more memory than that.
AnswerSheet::AnswerSheet(NextPiece next_piece, bool one_board)
    : next_piece_(std::move(next_piece)) {
    read_lines(core::lines_at_a_time);
    const std::optional<core::TextLayout> layout = core::layout_of_answers(lines_, one_board);
    if (layout || one_board) read_lines(SIZE_MAX);
    answers_ =
        layout ? core::records_of_answers(*layout, lines_) : core::lines_of_answers(lines_, 0);
    if (!layout && one_board && !answers_.empty()) {
        answers_[0].moves = core::joined(
            answers_, "\n", [](const Answer& line) { return line.moves.value_or(""); });
        answers_.resize(1);
    }
    taken_.resize(answers_.size());
    for (std::size_t i = 0; i < answers_.size(); ++i) {
        if (!answers_[i].id.empty()) by_id_.emplace(core::key_of(answers_[i].id), i);
    }
}

bool AnswerSheet::has_text() {
    if (piece_.empty() && next_piece_) piece_ = next_piece_();
    if (piece_.empty()) next_piece_ = {};
    return !piece_.empty();
}

/// Returns whether there were any more.
bool AnswerSheet::read_lines(std::size_t most) {
    const auto is_break = [](char byte) { return byte == '\n' || byte == '\r'; };
    const std::size_t before = lines_.size();
    while (lines_.size() < most && has_text()) {
        std::string& line = lines_.emplace_back();
        while (has_text() && !is_break(piece_[0])) {
            const std::string_view part(piece_.begin(), std::ranges::find_if(piece_, is_break));
            piece_.remove_prefix(part.size());
            if (line.append(part).size() <= core::longest_answer) continue;
            throw Error(Error::Code::invalid,
                        core::formatted("the answer in line {} is longer than 8 MiB",
                                        lines_before_ + lines_.size()));
        }
        for (const char ending : {'\r', '\n'}) {
            if (has_text() && piece_[0] == ending) piece_.remove_prefix(1);
        }
    }
    return lines_.size() > before;
}

bool AnswerSheet::has_next() {
    while (next_ == answers_.size()) {
        lines_before_ += lines_.size();
        lines_.clear();
        if (!read_lines(core::lines_at_a_time)) return false;
        answers_ = core::lines_of_answers(lines_, lines_before_);
        taken_.assign(answers_.size(), false);
        next_ = 0;
    }
    return true;
}

Answer AnswerSheet::take(std::optional<std::string_view> id) {
    Answer answer;
    if (id > "" && !by_id_.empty()) {
        // Several boards may have one id.
        const auto [first, end] = by_id_.equal_range(core::key_of(*id));
        for (auto at = first; at != end; ++at) {
            taken_[at->second] = true;
            answer = answers_[at->second];
        }
        if (std::distance(first, end) > 1) {
            return {answer.line, {}, {}, "there is more than one answer for " + core::excerpt(*id)};
        }
    } else {
        while (id && has_next() && !answers_[next_].id.empty()) ++next_;
        if (has_next()) {
            taken_[next_] = true;
            answer = by_id_.empty() ? std::move(answers_[next_]) : answers_[next_];
            ++next_;
        }
    }
    if (!answer.moves && answer.fault.empty()) answer.fault = "there is no answer";
    return answer;
}

std::optional<Answer> AnswerSheet::left_over() {
    for (next_ = 0; has_next(); ++next_) {
        Answer& answer = answers_[next_];
        // Editors leave empty lines at the end of a file.
        if (taken_[next_] ||
            (answer.id.empty() && core::trimmed(answer.moves.value_or("?")).empty())) {
            continue;
        }
        if (answer.fault.empty()) answer.fault = "this answer is for no board";
        return answer;
    }
    return std::nullopt;
}

std::vector<Answer> answers_for(std::span<const std::string> ids, std::string_view text) {
    AnswerSheet sheet([&] { return std::exchange(text, {}); }, ids.size() == 1);
    std::vector<Answer> answers(ids.size());
    const bool has_ids = !std::ranges::all_of(ids, &std::string::empty);
    std::ranges::transform(ids, answers.begin(), [&](std::string_view id) {
        return sheet.take(has_ids ? std::optional(id) : std::nullopt);
    });
    if (const std::optional<Answer> spare = sheet.left_over()) {
        throw Error(Error::Code::invalid,
                    core::formatted("line {}: {}", spare->line, spare->fault));
    }
    return answers;
}

}  // namespace slidetb
