#include "query/text/scanner.hpp"

#include <fast_float/fast_float.h>

#include <cmath>
#include <utility>

#include "common/error.hpp"
#include "query/text/characters.hpp"

namespace slidetb::core {
namespace {

bool is_packed(std::string_view word) {
    return std::ranges::all_of(word, is_symbol);
}

bool is_rule(std::string_view word) {
    return word.find_first_not_of(word.size() < 3 ? "-+=:~" : "-+=:~_*.") == std::string_view::npos;
}

/// A spreadsheet's `#REF!` stands where a cell should, so it must not pass for a comment.
bool starts_with_cell_error(std::string_view text) {
    constexpr std::array errors{"#DIV/0!", "#N/A",  "#NAME?",  "#NULL!",
                                "#NUM!",   "#REF!", "#SPILL!", "#VALUE!"};
    return std::ranges::any_of(errors, [&](const char* error) { return text.starts_with(error); });
}

/// `2026-12-25`, `12/25/2026` or `25.12.2026` look like packed cells or rows, but have a year.
std::optional<std::string_view> leading_date(std::string_view text) {
    std::string form;
    for (const char byte : text.substr(0, 11)) {
        const bool digit = '0' <= byte && byte <= '9';
        if (!digit && byte != '-' && byte != '.' && byte != '/') break;
        form += digit ? '9' : '-';
    }
    static constexpr std::array<std::string_view, 5> forms{"9999-99-99", "99-99-9999", "99-9-9999",
                                                           "9-99-9999", "9-9-9999"};
    if (std::ranges::find(forms, form) == forms.end()) return std::nullopt;
    return text.substr(0, form.size());
}

bool is_letter(char byte) {
    return !is_ascii({&byte, 1}) || ('a' <= (byte | ' ') && (byte | ' ') <= 'z');
}

}  // namespace

Line& Scanner::scan(std::string_view text) {
    cut(text, false);
    // Any byte beyond ASCII ends up in a comment or an unreadable word.
    if ((seen_.comment || !unreadable_.empty()) && !is_ascii(text)) {
        std::optional<std::string> plain = plain_text(text);
        if (!plain) return line_ = {Line::Kind::binary, {}, {}, 0};
        text = plain_ = std::move(*plain);
        cut(text, false);
    }
    if (seen_.semicolons && (seen_.spaces || seen_.other_partings)) cut(text, true);
    line_.kind = classify(text);
    return line_;
}

void Scanner::cut(std::string_view text, bool semicolon_ends_row) {
    using enum Role;
    line_.written.clear();
    line_.open_brackets = 0;
    row_ = {};
    seen_ = {};
    long_words_.clear();
    unreadable_.clear();
    const char* const end = text.data() + text.size();
    for (const char* at = text.data(); at != end;) {
        const char* const start = at++;
        const Role role = role_of(*start);
        if (role <= other || (role == hash && starts_with_cell_error({start, end}))) {
            at = std::find_if(at, end, [](char byte) { return role_of(byte) > other; });
            add_word({start, at});
        } else if (role == hash) {
            seen_.comment = true;
            break;
        } else if (role >= slash || (role == semicolon && semicolon_ends_row)) {
            if (role == opener) ++line_.open_brackets;
            if (role == closer) --line_.open_brackets;
            end_row();
        } else if (role != space) {
            add_separator(role);
        }
    }
    end_row();
}

void Scanner::add_word(std::string_view word) {
    last_word_ = word;
    const bool symbol = word.size() == 1 && is_symbol(word[0]);
    line_.written.cells.push_back(symbol ? static_cast<unsigned>(role_of(word[0]))
                                         : value_of(word));
}

void Scanner::add_separator(Role role) {
    const bool frame = role == Role::bar && !row_.separated && line_.written.size() == row_.start;
    if (!frame) end_field();
    (role == Role::semicolon ? seen_.semicolons : row_.parted) = true;
    row_.separated = true;
    row_.framed = role == Role::bar;
}

unsigned Scanner::value_of(std::string_view word) {
    long_words_.push_back(word);
    if (word == "__") return 0;
    // Spreadsheets and NumPy write whole numbers as 12.0 and 1.2e+01 too.
    double number = 0;
    const auto [end, error] =
        fast_float::from_chars(word.data(), word.data() + word.size(), number);
    if (error == std::errc{} && end == word.data() + word.size() && word.front() != '-' &&
        number < WrittenCells::unreadable && number == std::floor(number)) {
        return static_cast<unsigned>(number);
    }
    unreadable_.push_back(word);
    return WrittenCells::unreadable;
}

void Scanner::end_field() {
    WrittenCells::Row& row = row_.row;
    const unsigned cells = line_.written.size() - row_.start - row.length;
    if (cells == 0) {
        ++row_.empty_fields;
        return;
    }
    if (row_.empty_fields > 0) {
        (row.length == 0 ? row.gaps.leading : row.gaps.inner) += row_.empty_fields;
        row.gaps.before_inner = row.length;
        row_.empty_fields = 0;
    }
    seen_.other_partings |= std::exchange(row_.parted, false) && row.length > 0;
    row.length += cells;
    row_.spaced |= cells > 1;
}

void Scanner::end_row() {
    const bool field_is_empty = line_.written.size() == row_.start + row_.row.length;
    if (!field_is_empty || !row_.framed) end_field();
    row_.row.gaps.trailing = row_.empty_fields > 0;
    if (row_.spaced) row_.row.gaps = {};  // not CSV
    if (row_.row.length > 0) line_.written.rows.push_back(row_.row);
    seen_.spaces |= row_.spaced;
    row_ = {};
    row_.start = line_.written.size();
}

Line::Kind Scanner::classify(std::string_view text) {
    WrittenCells& written = line_.written;
    if (written.empty()) return seen_.comment ? Line::Kind::skipped : Line::Kind::empty;
    if (const auto date = written.size() < 9 ? leading_date(text) : std::nullopt) {
        written.fault = excerpt(*date) + " is a date, not a board";
        return Line::Kind::prose;
    }
    const bool all_long = long_words_.size() == written.size();
    if (all_long && std::ranges::all_of(long_words_, is_rule)) return Line::Kind::skipped;
    if (written.size() == 1 && is_packed(last_word_)) {
        line_.word = last_word_;
        return Line::Kind::word;
    }
    if (all_long && is_packed_grid()) {
        written.clear();
        for (const std::string_view word : long_words_) written.append(unpacked(word));
        return Line::Kind::cells;
    }
    if (unreadable_.empty()) return Line::Kind::cells;
    written.fault =
        excerpt(unreadable_.front()) + " is neither a tile nor a blank (such as 0 or x)";
    return is_prose() ? Line::Kind::prose : Line::Kind::cells;
}

/// Words of some language, or headings such as `a,b,c`, rather than a board with a slip in it.
bool Scanner::is_prose() const {
    const auto is_wordy = [](std::string_view word) {
        const auto both = [](char a, char b) { return is_letter(a) && is_letter(b); };
        return std::ranges::adjacent_find(word, both) != word.end();
    };
    const auto is_heading = [](std::string_view word) {
        return word.size() <= 4 && is_letter(word.front());
    };
    const std::size_t cells = line_.written.size() - unreadable_.size();
    if (std::ranges::any_of(unreadable_, is_wordy)) {
        return cells <= unreadable_.size() || (cells < 4 && seen_.spaces);
    }
    return cells == 0 && std::ranges::all_of(unreadable_, is_heading);
}

/// `12/30` and `123 456 780`, but not `12 30`, which may be a row of a tall grid, nor `1.0 2.0`.
bool Scanner::is_packed_grid() const {
    const std::size_t length = long_words_.front().size();
    const auto fits = [&](std::string_view word) {
        return word.size() == length && is_packed(word) && !word.ends_with(".0");
    };
    return long_words_.size() * length <= max_packed_cells &&
           (length >= 3 || line_.written.height() == long_words_.size()) &&
           std::ranges::all_of(long_words_, fits);
}

}  // namespace slidetb::core
