#include "query/text/reader.hpp"

#include <utility>

#include "common/error.hpp"
#include "query/text/characters.hpp"

namespace slidetb::core {
namespace {

constexpr std::size_t max_number_digits = 5;

std::optional<unsigned> number_in(const std::string& word) {
    if (word.find_first_not_of("0123456789") != std::string::npos) return std::nullopt;
    return static_cast<unsigned>(std::stoul(word));
}

/// `3x3` repeats a tile, so it is no row. `2x8` is not skipped: its cells would pass for 4x4.
bool names_a_square(std::string_view word) {
    const std::size_t half = word.size() / 2;
    return half > 0 && (word[half] == 'x' || word[half] == 'X') &&
           word.substr(0, half) == word.substr(half + 1);
}

/// Nine cells are a 3x3 board or a row of a 9x9 one, and likewise sixteen.
bool may_be_row_of_nine_or_sixteen(const WrittenCells& cells, unsigned side) {
    const unsigned gaps = cells.rows[0].gaps.any() && !cells.has_blank() ? 1 : 0;
    return (side == 9 || side == 16) && (cells.size() == side || cells.size() + gaps == side);
}

}  // namespace

void Reader::feed(std::string_view piece) {
    const auto read_line = [&](std::string_view text) {
        read(text);
        const std::optional<Shape> shape = assembler_.shape_on(line_);
        template_ = shape ? LineTemplate::cut(text, *shape) : std::nullopt;
    };
    const auto skim = [&](std::string_view& rest) {
        if (!template_) return;
        const Shape shape = template_->shape();
        for (LineTemplate::Tiles tiles; template_->read(rest, tiles);
             rest.remove_prefix(template_->length())) {
            assembler_.accept(++line_, shape, {tiles.data(), shape.cells()});
        }
    };
    lines_.feed(piece, read_line, skim);
}

void Reader::finish() {
    lines_.finish([this](std::string_view text) { read(text); });
    settle();
    assembler_.finish();
    if (title_ && assembler_.boards() == 0 && !count_) {
        refuse(title_->line, "there is no board: " + title_->value);
    }
    check_count();
    sink_.finish();
}

void Reader::read(std::string_view text) {
    if (stopped_) return;
    ++line_;
    const bool too_long = text.size() > Lines::max_length;
    Line& line = scanner_.scan(too_long ? "" : text);
    if (too_long || line.kind == Line::Kind::binary) {
        stopped_ = text.substr(0, Lines::max_length + 1).find('\0') != std::string_view::npos;
        return refuse(line_, too_long && !stopped_ ? "the line is longer than 64 KiB"
                                                   : "this is not UTF-8 text: save it as UTF-8");
    }
    if (bracketed_ || (line.open_brackets > 0 && line.kind != Line::Kind::prose)) {
        return read_bracketed(text, line);
    }
    take(line_, line);
}

/// Lines within brackets count as one.
void Reader::read_bracketed(std::string_view text, Line& line) {
    const bool blank = line.written.has_blank();
    // A second blank, among enough cells for a board, means that the next board has begun.
    const bool overrun = bracketed_blank_ && blank && line.written.size() >= 4;
    if (bracketed_ && (overrun || bracketed_->value.size() > Lines::max_length)) settle();
    if (!bracketed_) {
        if (line.open_brackets <= 0) return take(line_, line);
        bracketed_ = {line_, {}};
        open_brackets_ = 0;
        bracketed_blank_ = false;
    }
    const std::string plain = plain_text(text).value_or("");
    bracketed_->value.append(plain, 0, plain.find('#')) += ' ';
    bracketed_blank_ |= blank;
    open_brackets_ += line.open_brackets;
    if (open_brackets_ > 0) return;
    const Held<std::string> whole = *std::exchange(bracketed_, std::nullopt);
    take(whole.line, scanner_.scan(whole.value));
}

void Reader::take(std::uint64_t number, Line& line) {
    if (line.kind == Line::Kind::prose) return take_prose(number, line.written);
    if (line.open_brackets != 0) return refuse(number, "the brackets do not match");
    if (line.kind == Line::Kind::cells) return take_cells(number, line.written);
    if (line.kind == Line::Kind::empty) return assembler_.pause();
    if (line.kind != Line::Kind::word) return;
    // In a grid of two columns, a row with an empty cell has just one word.
    const bool is_row = assembler_.in_grid() && assembler_.grid_width() == 2 && !packed_rows_ &&
                        line.written.rows[0].gaps.any();
    is_row ? take_cells(number, line.written) : take_word(number, line);
}

void Reader::take_prose(std::uint64_t number, WrittenCells& words) {
    if (at_start() && !first_row_ && !options_.typed) {
        if (!title_) title_ = {number, words.fault};
    } else if (assembler_.in_grid() && words.size() == assembler_.grid_width()) {
        take_cells(number, words);
    } else {
        refuse(number, words.fault);
    }
}

void Reader::take_word(std::uint64_t number, const Line& line) {
    const std::size_t length = line.word.size();
    if (length > max_packed_cells) {
        return refuse(number, concat(excerpt(line.word), " has more than ", max_packed_cells,
                                     " cells: put spaces between them"));
    }
    WrittenCells cells = unpacked(line.word);
    if (length > max_number_digits ||
        (options_.size && length == options_.size->cells() && !cells.has_repeat())) {
        return take_cells(number, cells);
    }
    if (word_ && pairs_with_word(cells)) {
        const Held<Line> first = *std::exchange(word_, std::nullopt);
        WrittenCells row = unpacked(first.value.word);
        assembler_.add(first.line, row);
        packed_rows_ = true;
    }
    if (packed_rows_ && assembler_.in_grid() && length > 1) return assembler_.add(number, cells);
    settle_first_row(nullptr);
    settle_word(&cells);
    assembler_.close();
    word_ = {number, line};
}

/// Whether the held word and this one are packed rows. Only a file's first number can be a count,
/// so later on there is nothing else for two words of one length to be.
bool Reader::pairs_with_word(const WrittenCells& row) const {
    const std::string& word = word_->value.word;
    if (word.size() != row.size() || word.size() == 1) return false;
    const WrittenCells first = unpacked(word);
    const bool may_count = at_start() && !count_ && number_in(word);
    return !may_count || (!first.has_repeat() && first.shared_with(row) == 0);
}

void Reader::take_cells(std::uint64_t number, WrittenCells& cells) {
    packed_rows_ = false;
    if (first_row_) settle_first_row(&cells);
    if (word_) {
        const bool first_number = at_start() && !count_;
        settle_word(&cells);
        if (first_number && count_ && !options_.size && cells.height() == 1 &&
            may_be_row_of_nine_or_sixteen(cells, count_->value)) {
            first_row_ = {number, cells};
            return;
        }
    }
    assembler_.add(number, cells);
}

/// Decides what the held word is, by the line that follows it.
void Reader::settle_word(const WrittenCells* next) {
    if (!word_) return;
    auto [line, word] = *std::exchange(word_, std::nullopt);
    const std::optional<unsigned> number = number_in(word.word);
    if (next != nullptr && at_start() && names_a_square(word.word)) return;
    if (!number) return assembler_.refuse(line, excerpt(word.word) + " is too short for a board");
    const unsigned width = next != nullptr && next->height() == 1 ? next->size() : 0;
    if (width == 2 && number != 2U && word.written.rows[0].gaps.any() && !next->has_blank()) {
        return assembler_.add(line, word.written);
    }
    const bool fits_size =
        options_.size ? options_.size == Shape{width, width} : width != 9 && width != 16;
    if (at_start() && !count_ && !(width == number && width > 1 && fits_size)) {
        count_ = {line, *number};
    } else {
        assembler_.expect_side(line, *number);
    }
}

/// Two small boards have the same tiles, and two rows of a large one have none in common.
void Reader::settle_first_row(const WrittenCells* second) {
    if (!first_row_ || !count_) return;
    auto [line, first] = *std::exchange(first_row_, std::nullopt);
    if (second != nullptr && 2 * second->shared_with(first) < second->size()) {
        assembler_.expect_side(count_->line, count_->value);
        count_.reset();
    }
    assembler_.add(line, first);
}

/// Gives up waiting for a next line.
void Reader::settle() {
    settle_first_row(nullptr);
    settle_word(nullptr);
    if (!bracketed_) return;
    assembler_.close();
    assembler_.refuse(std::exchange(bracketed_, std::nullopt)->line, "a bracket is not closed");
}

void Reader::refuse(std::uint64_t number, const std::string& cause) {
    settle();
    assembler_.close();
    assembler_.refuse(number, cause);
}

void Reader::check_count() {
    if (!count_ || stopped_ || assembler_.first_side() == count_->value) return;
    const auto [line, count] = *count_;
    const std::uint64_t boards = assembler_.boards();
    if (boards == std::uint64_t{count} * (options_.pairs ? 2 : 1)) return;
    if (boards == 0) {
        return refuse(line, concat("no board follows the size or count ", count,
                                   "; if it is a packed 2x2 board, give the shape"));
    }
    sink_.fault(line, concat(count, " is neither the size of the first board nor the number of ",
                             options_.pairs ? "pairs" : "boards", ": the file has ", boards,
                             boards == 1 ? " board" : " boards"));
}

}  // namespace slidetb::core
