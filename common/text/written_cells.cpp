#include "common/text/written_cells.hpp"

#include <fast_float/fast_float.h>

#include <cmath>
#include <utility>

#include "common/text/characters.hpp"

namespace slidetb::core {
namespace {

enum class Mark : std::uint8_t { none, space, separator, tab, semicolon, slash, line, open, close };

constexpr auto marks = [] {
    std::array<Mark, 256> all{};
    const auto set = [&](std::string_view bytes, Mark mark) {
        for (const char byte : bytes) all[byte & 0xFF] = mark;
    };
    set(" \"'`\f\v", Mark::space);
    set(",|", Mark::separator);
    set("\t", Mark::tab);
    set(";", Mark::semicolon);
    set("/", Mark::slash);
    set("\r\n", Mark::line);
    set("[({", Mark::open);
    set("])}", Mark::close);
    return all;
}();

Mark mark_of(char byte) {
    return marks[byte & 0xFF];
}

/// Whether it is a word of prose or code, and not a cell, good or bad, or several packed together.
bool is_word(std::string_view text) {
    if (text.size() < 2 || is_digit(text[0]) || first_character(text) == text) return false;
    const auto letters = std::ranges::count_if(text, is_letter);
    return letters > 1 && letters >= std::ranges::count_if(text, is_digit) && !is_hex_row(text) &&
           !stands_for_nothing(text);
}

class Cutter {
public:
    Cutter(std::string_view text, bool semicolons_end_rows)
        : text_(text), semicolons_end_rows_(semicolons_end_rows) {
        written_.cells.reserve(std::min<std::size_t>(text.size(), 60));
    }

    WrittenCells cut() && {
        while (at_ < text_.size()) {
            const Mark mark = mark_of(text_[at_]);
            if (mark == Mark::slash && skips_comment()) continue;
            mark == Mark::none ? take_word() : take(mark);
        }
        end_row();
        return std::move(written_);
    }

private:
    void take(Mark mark) {
        ++at_;
        if (mark == Mark::space) return;
        if (mark != Mark::line) written_.aligned = false;
        switch (mark) {
            case Mark::tab: ++tabs_; return;
            case Mark::semicolon:
                if (semicolons_end_rows_) return end_row();
                [[fallthrough]];
            case Mark::separator: ++separators_; return;
            case Mark::line:
                line_start_ = at_;
                if (lists_ > 1) return;  // the inner brackets mark the rows
                break;
            case Mark::open:
                written_.deepest = std::max(written_.deepest, ++written_.depth);
                calls_ = calls_ << 1U | (is_call() ? 1U : 0U);
                lists_ += (calls_ & 1U) != 0 ? 0 : 1;
                break;
            case Mark::close:
                --written_.depth;
                lists_ -= (std::exchange(calls_, calls_ >> 1U) & 1U) != 0 ? 0 : 1;
                break;
            default: break;
        }
        end_row();
    }

    /// A comment is `//` and a word, up to the end of the line.
    bool skips_comment() {
        if (text_.substr(at_, 2) != "//") return false;
        const std::size_t word = std::min(text_.find_first_not_of(' ', at_ + 2), text_.size());
        if (!is_word(text_.substr(word, text_.find_first_of(" ,/\r\n", word) - word))) return false;
        at_ = std::min(text_.find_first_of("\r\n", at_), text_.size());
        return true;
    }

    void take_word() {
        const std::size_t start = at_;
        // A spreadsheet's `#N/A` is one word.
        while (at_ < text_.size() && (mark_of(text_[at_]) == Mark::none ||
                                      (text_[at_] == '/' && is_letter(text_[at_ - 1]) &&
                                       at_ + 1 < text_.size() && is_slashed_word(start)))) {
            ++at_;
        }
        const std::string_view word = text_.substr(start, at_ - start);
        if (word == "->") return;

        const unsigned between = fields_between();
        if (row_.count == 0) {
            row_ = {static_cast<unsigned>(written_.cells.size()), 0, between, 0,
                    written_.depth > 0};
        } else {
            for (unsigned i = 1; i < between; ++i, ++row_.count) written_.cells.emplace_back();
        }
        written_.cells.push_back({word, static_cast<unsigned>(start - line_start_)});
        ++row_.count;
    }

    bool is_slashed_word(std::size_t start) const {
        const std::string_view word = text_.substr(start, at_ + 2 - start);
        return word[0] == '#' || same_letters(word, "n/a");
    }

    /// Whether the bracket just taken follows a name, as in `np.array(`.
    bool is_call() const { return at_ > 1 && text_[at_ - 1] == '(' && is_letter(text_[at_ - 2]); }

    /// Beside commas, tabs are only space.
    unsigned fields_between() {
        const unsigned tabs = std::exchange(tabs_, 0);
        return separators_ > 0 ? std::exchange(separators_, 0) : tabs;
    }

    void end_row() {
        row_.after = fields_between();
        if (row_.count > 0) written_.rows.push_back(row_);
        row_ = {};
    }

    std::string_view text_;
    bool semicolons_end_rows_;
    std::size_t at_ = 0;
    std::size_t line_start_ = 0;
    WrittenCells written_;
    WrittenRow row_;
    unsigned separators_ = 0;  // since the last word
    unsigned tabs_ = 0;
    int lists_ = 0;       // open brackets that are not a call's
    unsigned calls_ = 0;  // a bit for each open bracket
};

bool one_word_a_row(const WrittenCells& written) {
    return written.rows.size() == written.cells.size();
}

/// Makes each word a row, of the pieces that `take` takes from its front.
template <class Take>
void split_words(WrittenCells& written, Take take) {
    written.rows.clear();
    written.aligned = false;
    for (WrittenCell word : std::exchange(written.cells, {})) {
        WrittenRow& row =
            written.rows.emplace_back(WrittenRow{static_cast<unsigned>(written.cells.size())});
        for (bool more = true; more; ++row.count) {
            more = take(word.text, written.cells.emplace_back().text);
        }
    }
}

}  // namespace

WrittenCells cut_words(std::string_view text) {
    // Semicolons end rows only if something else separates the cells.
    WrittenCells written = Cutter(text, true).cut();
    const bool only_semicolons =
        one_word_a_row(written) && text.find(';') != std::string_view::npos;
    return only_semicolons ? Cutter(text, false).cut() : written;
}

bool is_spreadsheet_error(std::string_view word) {
    return word.size() > 2 && word[0] == '#' &&
           (word.starts_with("#N/A") || word.find_first_of("!?") < 8) && word[1] >= 'A' &&
           word[1] <= 'Z';
}

bool is_blank_word(std::string_view word) {
    return std::ranges::any_of(
        std::array{"none", "null", "nil", "nan", "blank", "empty", "space", "gap", "hole"},
        [&](std::string_view other) { return same_letters(word, other); });
}

bool stands_for_nothing(std::string_view word) {
    return is_spreadsheet_error(word) || is_blank_word(word) || same_letters(word, "n/a");
}

void drop_words_around(WrittenCells& written) {
    const std::vector<WrittenCell>& cells = written.cells;
    const auto is_one = [](const WrittenCell& cell) {
        return cell.text.size() > 1 && is_word(cell.text);
    };
    const bool has_brackets = written.deepest > 0;
    const bool has_code =
        has_brackets && !std::ranges::all_of(written.rows, &WrittenRow::in_brackets);
    if (!has_code && std::ranges::none_of(cells, is_one)) return;
    const auto has_tile = [](const WrittenCell& cell) {
        return !is_word(cell.text) && std::ranges::any_of(cell.text, is_digit);
    };
    const auto first = std::ranges::find_if(cells, has_tile);
    if (first == cells.end()) return;
    const auto last = std::find_if(cells.rbegin(), cells.rend(), has_tile).base();
    // A sign beside the tiles may be the blank, unless one word has all of the cells.
    const bool is_whole = !has_brackets && first + 1 == last && first->text.size() >= 9;
    const auto is_outside = [&](const WrittenCell& cell) { return is_whole || is_one(cell); };
    const auto begin =
        std::find_if(std::make_reverse_iterator(first), cells.rend(), is_outside).base();
    const auto end = std::find_if(last, cells.end(), is_outside);
    written = part_of(written, static_cast<unsigned>(begin - cells.begin()),
                      static_cast<unsigned>(end - cells.begin()));

    // Between brackets, each piece of code is a row of its own.
    if (!has_brackets) return;
    const WrittenCells all = written;
    written.cells.clear();
    written.rows.clear();
    for (WrittenRow row : all.rows) {
        const std::span<const WrittenCell> own = all.of(row);
        if (std::ranges::none_of(own, has_tile) &&
            (!row.in_brackets || std::ranges::any_of(own, is_one))) {
            continue;
        }
        row.first = static_cast<unsigned>(written.cells.size());
        written.rows.push_back(row);
        written.cells.insert(written.cells.end(), own.begin(), own.end());
    }
}

WrittenCells part_of(const WrittenCells& whole, unsigned first, unsigned end) {
    WrittenCells part = whole;
    part.cells.assign(whole.cells.begin() + first, whole.cells.begin() + end);
    part.rows.clear();
    for (const WrittenRow& row : whole.rows) {
        const unsigned from = std::max(row.first, first);
        const unsigned to = std::min(row.first + row.count, end);
        if (from >= to) continue;
        part.rows.push_back({from - first, to - from, from == row.first ? row.before : 0,
                             to == row.first + row.count ? row.after : 0, row.in_brackets});
    }
    return part;
}

void unpack(WrittenCells& written) {
    const std::vector<WrittenCell>& words = written.cells;
    const auto most = [&](auto holds) {
        return 2 * static_cast<std::size_t>(
                       std::ranges::count_if(words, holds, &WrittenCell::text)) >
               words.size();
    };
    const auto hyphenated = [&](std::string_view word) {
        return std::ranges::count(word, '-') >= (words.size() == 1 ? 2 : 1);
    };
    if (one_word_a_row(written) && most(hyphenated)) {
        return split_words(written, [](std::string_view& rest, std::string_view& cell) {
            cell = rest.substr(0, rest.find('-'));
            const bool more = cell.size() < rest.size();
            rest.remove_prefix(cell.size() + (more ? 1 : 0));
            return more;
        });
    }

    // More words than this are a cell each, and on one line, so are short ones.
    constexpr std::size_t most_packed_rows = 6;
    const std::size_t shortest = one_word_a_row(written) ? 2 : 3;
    const auto packed = [&](std::string_view word) {
        const bool is_decimal = (word.size() == 3 && word.ends_with(".0")) ||
                                word.ends_with(".00") ||
                                (word.find('+') != std::string_view::npos && number_in(word));
        return word.size() >= shortest && !is_decimal &&
               (std::ranges::any_of(word, is_digit) || is_hex_row(word) || word.starts_with("??"));
    };
    if (words.size() > most_packed_rows || (shortest == 3 && written.rows.size() > 2) ||
        !most(packed) || std::ranges::any_of(words, &std::string_view::empty, &WrittenCell::text)) {
        return;
    }
    split_words(written, [](std::string_view& rest, std::string_view& cell) {
        if (rest.size() == 18 && same_letters(rest.substr(0, 2), "0x")) rest.remove_prefix(2);
        cell = first_character(rest);
        rest.remove_prefix(cell.size());
        return !rest.empty();
    });
}

std::optional<unsigned> number_in(std::string_view word) {
    if (word.size() == 1 && is_digit(word[0])) return word[0] - '0';
    // An exponent needs its sign, since `1E23` is four hexadecimal cells.
    const std::size_t letter = word.find_first_of("eE");
    if (word.empty() || !is_digit(word[0]) ||
        (letter < word.size() && word.find('+') != letter + 1)) {
        return std::nullopt;
    }
    double number = 0;
    const char* const end = word.data() + word.size();
    if (fast_float::from_chars(word.data(), end, number).ptr != end ||
        number != std::floor(number)) {
        return std::nullopt;
    }
    return static_cast<unsigned>(std::min<double>(number, UINT32_MAX));
}

std::optional<Shape> shape_in(std::string_view text) {
    const std::size_t cross = text.find_first_of("xX");
    if (cross == std::string_view::npos) return std::nullopt;
    const std::optional<unsigned> rows = number_in(trimmed(text.substr(0, cross)));
    const std::optional<unsigned> columns = number_in(trimmed(text.substr(cross + 1)));
    if (!rows || !columns || std::max(*rows, *columns) > 99) return std::nullopt;
    return Shape{*rows, *columns};
}

}  // namespace slidetb::core
