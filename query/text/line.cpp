#include "query/text/line.hpp"

#include <charconv>

#include "common/concat.hpp"
#include "query/text/characters.hpp"

namespace slidetb::core {
namespace {

constexpr std::size_t max_number_digits = 5;
/// Comparing longer lines would be slow, and not even a grid past the limits is likely to have
/// them.
constexpr unsigned most_words = 2048;
constexpr std::string_view digits = "0123456789";

bool is_rule(std::string_view word) {
    return word.find_first_not_of(word.size() < 3 ? "-+=:~" : "-+=:~_*.") == std::string_view::npos;
}

/// Whether each character is a cell. Only `b` among the letters can be one outside hexadecimal.
bool is_packed(std::string_view word) {
    const bool hexadecimal = word.size() == 4 || word.size() == 16;
    return std::ranges::all_of(word, [&](char symbol) {
        return is_symbol(symbol) || lower(symbol) == 'b' ||
               (hexadecimal && cell_named(symbol) != WrittenCells::unreadable);
    });
}

/// `2026-12-25`, `12/25/2026` or `25.12.2026` look like packed cells or rows, but have a year.
std::string_view leading_date(std::string_view text) {
    if (text.size() < 8) return {};
    std::string form;
    for (const char byte : text.substr(0, 11)) {
        if (!is_digit(byte) && byte != '-' && byte != '.' && byte != '/') break;
        form += is_digit(byte) ? '9' : '-';
    }
    for (const std::string_view date :
         {"9999-99-99", "99-99-9999", "99-9-9999", "9-99-9999", "9-9-9999"}) {
        if (form == date) return text.substr(0, form.size());
    }
    return {};
}

/// Enough of them for a board, and not those of a date.
bool is_mostly_digits(std::string_view text) {
    std::size_t figures = 0;
    std::size_t others = 0;
    for (std::size_t at = 0; at < text.size() && text[at] != '#'; ++at) {
        if (is_digit(text[at]) && (at == 0 || !is_digit(text[at - 1])) &&
            !leading_date(text.substr(at)).empty()) {
            return false;
        }
        if (role_of(text[at]) <= Role::other) ++(is_digit(text[at]) ? figures : others);
    }
    return figures > max_number_digits && figures > others;
}

std::optional<unsigned> take_number(std::string_view& text) {
    unsigned number = 0;
    const auto [end, error] =
        std::from_chars(text.data(), text.data() + std::min<std::size_t>(text.size(), 3), number);
    if (error != std::errc{}) return std::nullopt;
    text = trimmed(text.substr(static_cast<std::size_t>(end - text.data())));
    return number;
}

bool take(std::string_view& text, std::initializer_list<std::string_view> choices) {
    for (const std::string_view choice : choices) {
        if (!same_letters(text.substr(0, choice.size()), choice)) continue;
        text = trimmed(text.substr(choice.size()));
        return true;
    }
    return false;
}

/// `3x4`, `3 x 4`, `3 4` or `3,4`, from the front of the text.
std::optional<Shape> take_shape(std::string_view& text) {
    const std::optional<unsigned> rows = take_number(text);
    take(text, {"x", "×", ","});
    const std::optional<unsigned> columns = take_number(text);
    if (rows < Shape::min_side || columns < Shape::min_side) return std::nullopt;
    return Shape{rows.value_or(0), columns.value_or(0)};
}

/// The shape that is all of a line, with perhaps `n =` or the like before it.
std::optional<Shape> shape_named(std::string_view text) {
    text = trimmed(text.substr(0, text.find('#')));
    const bool labelled = take(text, {"n", "size"});
    if (labelled && !take(text, {"=", ":"})) return std::nullopt;
    std::string_view rest = text;
    std::optional<Shape> shape = take_shape(rest);
    if (!shape && labelled) {
        const unsigned side = take_number(rest = text).value_or(0);
        if (side > 0) shape = {side, side};
    }
    return rest.find_first_not_of(",;") == std::string_view::npos ? shape : std::nullopt;
}

/// The brackets in `board = np.array([[…]], dtype=int)`, or nothing if no name or call is before
/// them.
std::string_view named_brackets(std::string_view text) {
    text = trimmed(text);
    if (text.empty() || !(is_letter(text[0]) || text[0] == '_')) return {};
    const std::size_t sign = text.substr(0, text.find_first_of("(,")).find_first_of("=:");
    if (sign != std::string_view::npos) text = trimmed(text.substr(sign + 1));
    const std::size_t opener = text.find_first_of("[({");
    const std::string_view call = text.substr(0, opener);
    if (opener == std::string_view::npos ||
        (!call.empty() && (text[opener] != '(' || call.find(' ') != std::string_view::npos))) {
        return {};
    }
    text.remove_prefix(opener);
    const std::size_t argument = call.empty() ? std::string_view::npos : text.find("dtype");
    if (argument == std::string_view::npos) return text;
    return text.substr(1, text.find_last_of("])", argument));
}

/// Unlike the brackets of `Puzzles(3)` or `size = (3, 3)`.
bool may_start_board(std::string_view brackets) {
    const auto parts = [](char byte) { return byte == ',' || byte == ' ' || byte == '"'; };
    return std::ranges::count_if(brackets, is_digit) >= 3 &&
           std::ranges::count_if(brackets, parts) >= 2;
}

}  // namespace

Line& LineClassifier::classify(std::uint64_t number, std::string_view text) {
    line_.number = number;
    line_.word.clear();
    line_.names = line_.prefix = std::nullopt;
    line_.kind = kind_of(text);
    return line_;
}

Line::Kind LineClassifier::bad(std::string fault) {
    line_.written.fault = std::move(fault);
    return Line::Kind::bad;
}

Line::Kind LineClassifier::kind_of(std::string_view text) {
    WrittenCells& written = line_.written;
    tokens_.cut(text, written);
    // Any byte beyond ASCII ends up in a comment or a strange word.
    if ((tokens_.has_comment() || !tokens_.strange_words().empty()) && !is_ascii(text)) {
        std::optional<std::string> plain = plain_text(text);
        if (!plain) return bad("this is not UTF-8 text: save it as UTF-8");
        tokens_.cut(text = plain_ = std::move(*plain), written);
    }
    if (written.empty()) {
        if (tokens_.open_brackets() != 0) return bad("the brackets do not match");
        return tokens_.has_comment() ? Line::Kind::skipped : Line::Kind::empty;
    }
    if (const unsigned words = written.size(); words > most_words) {
        written.clear();
        return bad(concat("a board has at most ", Shape::max_cells, " cells, not ", words));
    }
    // Most short lines are rows of plain numbers, which are no shape.
    const bool plain_row = written.size() > 2 && tokens_.strange_words().empty() &&
                           written.height() == 1 &&
                           (written.size() > 3 || written.cells[1] != 0 || written.cells[2] < 2);
    const bool plain_number = written.size() == 1 && tokens_.long_words().empty();
    if (written.size() <= 5 && !plain_row && !plain_number && !tokens_.has_spreadsheet_error()) {
        line_.names = shape_named(text);
    }
    if (const std::string_view date = written.size() < 9 ? leading_date(text) : ""; !date.empty()) {
        written.fault = excerpt(date) + " is a date, not a board";
        return Line::Kind::prose;
    }
    if (tokens_.long_words().size() == written.size() &&
        std::ranges::all_of(tokens_.long_words(), is_rule)) {
        return Line::Kind::skipped;
    }

    if (!tokens_.strange_words().empty() && !line_.names) text = without_label(text);
    if (written.empty()) return bad("there are no cells after the shape");
    return kind_of_cells(text);
}

/// Cuts the line again without any `3x4:` or `board =` before its cells.
std::string_view LineClassifier::without_label(std::string_view text) {
    std::string_view rest = trimmed(text);
    if (const std::optional<Shape> shape = take_shape(rest);
        shape && take(rest, {":"}) && !rest.empty()) {
        line_.prefix = shape;
    } else if (rest = named_brackets(text); !may_start_board(rest)) {
        return text;
    }
    tokens_.cut(rest, line_.written);
    return rest;
}

Line::Kind LineClassifier::kind_of_cells(std::string_view text) {
    const bool packed = take_packed();
    if (!packed) {
        const std::vector<std::string_view>& strange = tokens_.strange_words();
        const auto unreadable = std::ranges::find_if(strange, [](std::string_view word) {
            return word.size() > 1 || cell_named(word[0]) == WrittenCells::unreadable;
        });
        if (unreadable != strange.end()) {
            line_.written.fault =
                excerpt(*unreadable) + " is neither a tile nor a blank (such as 0 or x)";
        }
        if (is_prose(text)) return Line::Kind::prose;
    }
    if (tokens_.open_brackets() != 0) return bad("the brackets do not match");
    if (line_.word.size() > max_packed_cells && line_.word.size() != 16) {
        return bad(excerpt(line_.word) +
                   " has too many cells to be packed: put spaces between them");
    }
    const bool is_short = !line_.word.empty() && line_.word.size() <= max_number_digits;
    return packed && is_short && !line_.prefix ? Line::Kind::word : Line::Kind::cells;
}

/// Takes one word, or the rows `12/30` and `123 456 780`, as a cell for each character. But `12 30`
/// may be a row of a tall grid, and `1.0 2.0` are numbers.
bool LineClassifier::take_packed() {
    WrittenCells& written = line_.written;
    if (written.size() == 1) {
        std::string_view word = tokens_.last_word();
        if (word.size() == 18 && same_letters(word.substr(0, 2), "0x")) word.remove_prefix(2);
        if (!is_packed(word)) return false;
        line_.word = word;
        if (word.size() > max_number_digits || line_.prefix) written = unpacked(word);
        return !std::ranges::all_of(word, is_letter) ||
               word.find_first_not_of("xX") == std::string_view::npos;
    }
    const std::vector<std::string_view>& words = tokens_.long_words();
    if (words.size() != written.size()) return false;
    const std::size_t length = words.front().size();
    const auto fits = [&](std::string_view word) {
        return word.size() == length && is_packed(word) && !word.ends_with(".0");
    };
    const auto has_digit = [](std::string_view word) {
        return word.find_first_of(digits) != std::string_view::npos;
    };
    if ((words.size() * length > max_packed_cells && (words.size() != 4 || length != 4)) ||
        (length < 3 && written.height() != words.size()) || !std::ranges::all_of(words, fits) ||
        std::ranges::none_of(words, has_digit)) {
        return false;
    }
    written.clear();
    for (const std::string_view word : words) written.append(unpacked(word));
    return true;
}

/// Words of some language, or headings such as `a,b,c`, rather than a board with a slip in it.
bool LineClassifier::is_prose(std::string_view text) const {
    const std::vector<std::string_view>& strange = tokens_.strange_words();
    if (strange.empty() || tokens_.has_spreadsheet_error() || line_.prefix) return false;
    const auto is_wordy = [](std::string_view word) {
        return std::ranges::adjacent_find(
                   word, [](char a, char b) { return is_letter(a) && is_letter(b); }) != word.end();
    };
    const auto is_name = [](std::string_view word) { return is_letter(word.front()); };
    const std::size_t cells = line_.written.size() - strange.size();
    const bool only_names = cells == 0 && std::ranges::all_of(strange, is_name);
    if (line_.names || (only_names && strange.size() > 2)) return true;
    if (is_mostly_digits(text)) return false;
    if (std::ranges::none_of(strange, is_wordy)) return only_names;
    return cells <= strange.size() || (cells < 4 && tokens_.has_spaces());
}

}  // namespace slidetb::core
