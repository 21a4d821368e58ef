#include "query/io/reader/plain_line.hpp"

#include "common/puzzle/shape.hpp"
#include "common/text/characters.hpp"
#include "common/text/tiles.hpp"

namespace slidetb::core {
namespace {

/// `2026-12-25`, `12/5/2026`, `25.12.2026`
bool starts_with_date(std::string_view text) {
    const std::string_view date = text.substr(0, text.find_first_not_of("0123456789-/."));
    const std::size_t first = date.find_first_of("-/.");
    const std::size_t last = date.find_last_of("-/.");
    if (first == last || date.size() < 8 || date.size() > 10 || last - first > 3) return false;
    const auto is_year = [](std::string_view part) {
        return part.size() == 4 && (part.starts_with("19") || part.starts_with("20"));
    };
    return is_year(date.substr(0, first)) || is_year(date.substr(last + 1));
}

/// A line that is mostly numbers is a bad board, and is never skipped.
bool is_title(const WrittenCells& written) {
    unsigned numbers = 0;
    unsigned words = 0;
    for (const WrittenCell& cell : written.cells) {
        const std::string_view word = cell.text;
        if (word.empty()) continue;
        const auto digits = is_digit(word[0])
                                ? word.size()
                                : static_cast<std::size_t>(std::ranges::count_if(word, is_digit));
        const bool packed =
            word.size() > 3 && (2 * digits > word.size() || (digits > 0 && is_hex_row(word)));
        if (digits == word.size() || packed || (word[0] == '-' && digits > 0) ||
            stands_for_nothing(word)) {
            ++numbers;
        } else if (word.size() > 1 && is_letter(word[0]) && first_character(word) != word) {
            ++words;
        }
    }
    return words >= numbers;
}

/// `Test 1234` is not meant as a 2x2 board.
bool is_meant_as_board(WrittenCells written) {
    drop_words_around(written);
    unpack(written);
    return written.cells.size() + written.rows.size() > 5 &&
           (is_near_board(written.cells) || parse_board(written, {}, {}).looser);
}

/// The `#` of `Case #1`, which starts no comment.
bool numbers_a_title(std::string_view line, std::size_t hash) {
    const std::string_view before = trimmed(line.substr(0, hash));
    return !before.empty() && is_letter(before.back()) &&
           line.find_first_of("0123456789") == hash + 1;
}

/// The words before the cells, if they are a name that only lacks its colon: `Goal 123456708`.
std::string_view name_before(const WrittenCells& written, std::string_view line) {
    const auto first =
        std::ranges::find_if_not(written.cells, &std::string_view::empty, &WrittenCell::text);
    const bool has_cells = first != written.cells.end() && std::ranges::any_of(line, is_digit);
    std::string_view words = has_cells ? std::string_view(line.data(), first->text.data()) : line;
    words = words.substr(0, words.find_last_not_of(" \t,;|\"'([{->") + 1);
    return is_only_a_name(words) ? trimmed(words) : "";
}

}  // namespace

bool has_board_in_it(const WrittenCells& written) {
    const auto is_packed_board = [](const WrittenCell& word) {
        return word.text.size() >= shortest_board && is_meant_as_board(cut_words(word.text));
    };
    return is_meant_as_board(written) || std::ranges::any_of(written.cells, is_packed_board);
}

PlainLine::PlainLine(std::string_view line) : text(line) {
    if (starts_with_date(trimmed(line))) {
        kind = Kind::title;
        return;
    }
    label = take_label(text);
    starts_record = !label.name.empty();
    written = cut_words(text);
    const auto is_sign = [](char byte) { return !is_digit(byte) && !is_letter(byte); };
    const bool free_cells = written.cells.size() > 1 && written.cells[0].text == "?";
    if (written.cells.empty() && written.deepest == 0 && written.depth == 0) {
        kind = label.name.empty() && !label.shape ? Kind::empty : Kind::title;
    } else if (written.deepest == 0 && written.depth == 0 && !free_cells &&
               std::ranges::all_of(text, is_sign)) {
        kind = Kind::rule;
    } else {
        const bool is_prose =
            written.depth <= 0 && !written.cells.empty() && !free_cells && is_title(written);
        if (is_prose && !has_board_in_it(written)) {
            kind = Kind::title;
        } else {
            drop_words_around(written);
            if (label.name.empty()) label.name = name_before(written, text);
            unpack(written);
        }
    }
}

Role PlainLine::role() const {
    return label.name.empty() && kind == Kind::title ? role_of_title(text) : role_of(label.name);
}

std::optional<unsigned> PlainLine::lone_number() const {
    const std::size_t first = text.find_first_not_of(" \t\"");
    if (kind != Kind::cells || first == std::string_view::npos) return std::nullopt;
    return number_in(text.substr(first, text.find_last_not_of(" \t\",;") + 1 - first));
}

std::optional<Shape> PlainLine::size(bool two_numbers) const {
    constexpr unsigned most = 99;
    if (label.shape && written.cells.empty()) return label.shape;
    if (written.cells.size() > 5 || kind != Kind::cells) return std::nullopt;
    if (const std::optional<unsigned> side = lone_number()) {
        return *side <= most ? std::optional(Shape{*side, *side}) : std::nullopt;
    }
    if (const auto shape = shape_in(text.substr(0, text.find_last_not_of(" \t,;") + 1))) {
        return shape;
    }
    if (!two_numbers || written.cells.size() != 2 || written.deepest > 0) return std::nullopt;
    const std::optional<unsigned> rows = number_in(written.cells[0].text);
    const std::optional<unsigned> columns = number_in(written.cells[1].text);
    if (!rows || !columns || std::max(*rows, *columns) > most) return std::nullopt;
    return Shape{*rows, *columns};
}

void PlainLine::allow_letters(bool any) {
    if (kind != Kind::title || !label.name.empty()) return;
    std::string letters;
    for (const WrittenCell& cell : written.cells) letters += cell.text;
    const bool is_hexadecimal =
        letters.size() <= 4 &&
        std::ranges::count_if(letters, is_hex_letter) > (letters.size() == width() ? 2 : 3);
    if (!is_hexadecimal && !(any && letters.size() == width())) return;
    kind = Kind::cells;
    unpack(written);
}

void PlainLine::allow_packed_row(unsigned cells) {
    if (kind != Kind::title || !label.name.empty() || width() != 1) return;
    const std::string_view word = written.cells[0].text;
    if (word.size() != cells || std::ranges::count_if(word, is_digit) + 1 != std::ssize(word)) {
        return;
    }
    kind = Kind::cells;
    unpack(written);
}

std::string_view without_comment(std::string_view line, unsigned columns, unsigned cells) {
    std::size_t hash = line.find('#');
    while (hash != std::string_view::npos &&
           (is_spreadsheet_error(line.substr(hash)) || numbers_a_title(line, hash))) {
        hash = line.find('#', hash + 1);
    }
    if (hash == std::string_view::npos) return line;

    WrittenCells written = cut_words(line);
    unpack(written);
    const std::size_t count = written.cells.size();
    const auto numbers = std::ranges::count_if(
        written.cells, [](const WrittenCell& cell) { return number_in(cell.text) > 0U; });
    const bool fits =
        count > 1 && (count == columns || count == cells || (count >= 9 && square_of(count)));
    const bool hash_is_cell = std::ranges::count(written.cells, "#", &WrittenCell::text) == 1;
    return fits && hash_is_cell && static_cast<std::size_t>(numbers) + 1 == count
               ? line
               : line.substr(0, hash);
}

}  // namespace slidetb::core
