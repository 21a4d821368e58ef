#include "query/text/tokeniser.hpp"

#include <fast_float/fast_float.h>

#include <utility>

#include "query/text/characters.hpp"

namespace slidetb::core {

std::string_view spreadsheet_error(std::string_view text) {
    for (const std::string_view error : {"#CALC!", "#DIV/0!", "#ERROR!", "#N/A", "#NAME?", "#NULL!",
                                         "#NUM!", "#REF!", "#SPILL!", "#VALUE!"}) {
        if (text.starts_with(error)) return text.substr(0, error.size());
    }
    return {};
}

void Tokeniser::cut(std::string_view text, WrittenCells& written) {
    written_ = &written;
    cut(text, false);
    if (line_.semicolons && (line_.spaces || line_.other_partings)) cut(text, true);
}

void Tokeniser::cut(std::string_view text, bool semicolon_ends_row) {
    written_->clear();
    row_ = {};
    line_ = {};
    long_words_.clear();
    strange_words_.clear();
    const char* const end = text.data() + text.size();
    for (const char* at = text.data(); at != end;) {
        const char* const start = at++;
        const Role role = role_of(*start);
        if (role <= Role::other) {
            at = std::find_if(at, end, [](char byte) { return role_of(byte) > Role::other; });
            add_word({start, at});
        } else if (role == Role::hash) {
            const std::string_view error = spreadsheet_error({start, end});
            at = error.empty() ? std::find(at, end, '\n') : start + error.size();
            line_.comment |= error.empty();
            if (!error.empty()) add_word(error);
        } else if (role >= Role::slash || (role == Role::semicolon && semicolon_ends_row)) {
            line_.open_brackets += (role == Role::opener ? 1 : 0) - (role == Role::closer ? 1 : 0);
            end_row();
        } else if (role != Role::space) {
            add_separator(role);
        }
    }
    end_row();
}

void Tokeniser::add_word(std::string_view word) {
    last_word_ = word;
    const bool symbol = word.size() == 1 && is_symbol(word[0]);
    written_->cells.push_back(symbol ? static_cast<unsigned>(role_of(word[0])) : value_of(word));
}

unsigned Tokeniser::value_of(std::string_view word) {
    if (word.size() == 1 && cell_named(word[0]) > WrittenCells::unreadable) {
        strange_words_.push_back(word);
        return cell_named(word[0]);
    }
    long_words_.push_back(word);
    if (word.size() == 2 && is_digit(word[0]) && is_digit(word[1])) {
        return 10 * cell_named(word[0]) + cell_named(word[1]);
    }
    if (word == "__") return 0;
    // Spreadsheets and NumPy write whole numbers as 12.0 and 1.2e+01 too.
    double number = 0;
    const auto [end, error] =
        fast_float::from_chars(word.data(), word.data() + word.size(), number);
    if (error == std::errc{} && end == word.data() + word.size()) {
        if (number == -1) return 0;
        if (word.front() != '-' && number < WrittenCells::unreadable &&
            number == static_cast<unsigned>(number)) {
            return static_cast<unsigned>(number);
        }
    }
    line_.spreadsheet_error |= word.front() == '#' || same_letters(word, "nan") || word == "<NA>" ||
                               word.starts_with("Err:");
    strange_words_.push_back(word);
    return WrittenCells::unreadable;
}

void Tokeniser::add_separator(Role role) {
    const bool frame = role == Role::bar && !row_.separated && written_->size() == row_.start;
    if (!frame) end_field();
    (role == Role::semicolon ? line_.semicolons : row_.parted) = true;
    row_.separated = true;
    row_.framed = role == Role::bar;
}

void Tokeniser::end_field() {
    WrittenCells::Row& row = row_.row;
    const unsigned cells = written_->size() - row_.start - row.length;
    if (cells == 0) {
        ++row_.empty_fields;
        return;
    }
    if (row_.empty_fields > 0) {
        (row.length == 0 ? row.gaps.leading : row.gaps.inner) += row_.empty_fields;
        row.gaps.before_inner = row.length;
        row_.empty_fields = 0;
    }
    line_.other_partings |= std::exchange(row_.parted, false) && row.length > 0;
    row.length += cells;
    row_.spaced |= cells > 1;
}

void Tokeniser::end_row() {
    const bool field_is_empty = written_->size() == row_.start + row_.row.length;
    if (!field_is_empty || !row_.framed) end_field();
    row_.row.gaps.trailing = row_.empty_fields > 0;
    if (row_.spaced) row_.row.gaps = {};  // not CSV
    if (row_.row.length > 0) written_->rows.push_back(row_.row);
    line_.spaces |= row_.spaced;
    row_ = {};
    row_.start = written_->size();
}

}  // namespace slidetb::core
