#include "query/text/plain_reader.hpp"

#include <utility>

#include "common/error.hpp"
#include "query/text/characters.hpp"

namespace slidetb::core {
namespace {

using Kind = Line::Kind;

/// For a line of cells that is neither a board nor a row of one.
Objection objection_to_flat(const WrittenCells& cells) {
    if (!cells.fault.empty()) return {cells.fault};
    if (cells.size() == 1) return {"one cell is no board"};
    if (cells.size() == 4) {
        return {
            "4 cells on a line are a row of a grid: for a 2x2 board, put / between the rows, "
            "or give the shape",
            Remedy::give_size};
    }
    const std::string lack = concat(cells.size(), " cells on a line make no square board");
    if (square_of(cells.size() + 1) && !cells.has_blank()) return {lack, Remedy::mark_blank};
    if (cells.size() > Shape::max_cells) {
        return {concat("a board has at most ", Shape::max_cells, " cells, not ", cells.size())};
    }
    return {
        concat(lack, cells.size() > Shape::max_side ? ", and a row has at most 16" : "",
               ": check for a missing or extra tile, or put / between the rows, or give the shape"),
        Remedy::give_size};
}

/// Such as pandas writes for columns that have no names.
bool counts_up(const WrittenCells& cells) {
    for (unsigned i = 0; i < cells.size(); ++i) {
        if (cells.cells[i] != i) return false;
    }
    return cells.height() == 1 && cells.size() > 4;
}

}  // namespace

void PlainReader::take(Line& line) {
    if (line.kind == Kind::skipped) return;
    if (header_line_ && line.kind != Kind::empty) {
        sink_.note(*std::exchange(header_line_, std::nullopt),
                   "0, 1, 2 ... is read as a board; it may be a header", Remedy::give_field);
    }
    if (held_ == 0) {
        if (continues(line)) return;
        if (!may_be_heading(line)) return take_ordinary(line);
    }
    // More empty lines tell nothing more.
    if (line.kind == Kind::empty && ahead_[held_ - 1].kind == Kind::empty) return;
    if (held_ == ahead_.size()) ahead_.emplace_back();
    std::swap(ahead_[held_++], line);
    read_ahead(rules_.typed && ahead_[held_ - 1].kind == Kind::empty);
}

void PlainReader::read_ahead(bool ended) {
    while (held_ > 0) {
        Heading heading = Heading::none;
        if (!continues(ahead_.front())) {
            if (may_be_heading(ahead_.front())) {
                heading = heading_of({std::span(ahead_).first(held_), ended, at_start() && !count_,
                                      at_start(), declared_.has_value(), rules_.size});
            }
            if (heading == Heading::undecided) return;
            take_heading(ahead_.front(), heading);
        }
        for (std::size_t i = 1; i < held_; ++i) std::swap(ahead_[i - 1], ahead_[i]);
        --held_;
    }
}

/// Takes the line if it is short enough to be a heading, but belongs to the board that is open.
bool PlainReader::continues(Line& line) {
    WrittenCells& cells = line.written;
    if (state_ == State::column && (cells.size() == 1 || line.kind == Kind::empty)) {
        loose_.append(cells);
        if (loose_.size() == expected().value_or(Shape{}).cells()) end_board(true);
        return true;
    }
    if (state_ == State::overflow && is_overflowing(cells)) {
        if (loose_.height() > Shape::max_side) loose_.split(Shape::max_side);
        loose_.append(cells);
        return true;
    }
    if (line.kind == Kind::word && rules_.size && line.word.size() == rules_.size->cells() &&
        !unpacked(line.word).has_repeat()) {
        cells = unpacked(line.word);
        take_cells(line);
        return true;
    }
    if (state_ != State::grid || !fits_grid(line)) return false;
    if (packed_rows_ && line.is_packed_row()) cells = unpacked(line.word);
    if (!grid_.goes_on_with(cells)) return false;
    take_row(line.number, cells);
    return true;
}

/// Whether it is another row of the grid that was refused: as long, with new tiles. The second must
/// also have some that are too high for a board of its own.
bool PlainReader::is_overflowing(const WrittenCells& row) const {
    const unsigned width = loose_.width();
    return row.height() == 1 && row.size() + 1 >= width && row.size() <= width + 1 &&
           2 * row.shared_with(loose_) < row.size() &&
           (loose_.height() > 1 || row.from(row.size()) > 1);
}

bool PlainReader::fits_grid(const Line& line) const {
    const WrittenCells& cells = line.written;
    const unsigned width = grid_.rows().width();
    if (line.kind == Kind::empty || line.kind == Kind::bad) return false;
    if (packed_rows_ && line.is_packed_row()) return true;
    if (line.kind == Kind::word) {
        // In a grid of two columns, a row with no blank written has just one word.
        return width == 2 && !packed_rows_ &&
               (cells.rows[0].gaps.any() || !(grid_.rows().has_blank() || grid_.paused()));
    }
    if (line.names && line.kind == Kind::prose) return false;
    const bool has_lost_a_cell = line.names && width == 3 && !grid_.paused();
    return has_lost_a_cell || (cells.size() == width && cells.height() == 1);
}

void PlainReader::take_heading(Line& line, Heading heading) {
    if (heading == Heading::none) return take_ordinary(line);
    end_board(false);
    const unsigned number = number_on(line).value_or(0);
    switch (heading) {
        case Heading::packed_row:
            packed_rows_ = true;
            return take_row(line.number, unpacked(line.word));
        case Heading::row: return take_row(line.number, line.written);
        case Heading::shape: return declare(line.number, line.names.value_or(Shape{}));
        case Heading::side: return declare(line.number, {number, number});
        case Heading::column:
            declare(line.number, {number, number});
            state_ = State::column;
            return loose_.clear();
        default: count_ = {line.number, number};
    }
}

void PlainReader::declare(std::uint64_t line, Shape shape) {
    // Before the first board, a course's header may have any number of lines.
    if (declared_ && !at_start()) refuse(declared_->line, {"no board follows this size"});
    if (!declared_ || declared_->shape.valid()) declared_ = {line, shape};
    if (shape.valid()) last_declared_ = shape;
}

void PlainReader::take_ordinary(Line& line) {
    const bool only_hexadecimal =
        line.kind == Kind::prose && line.written.fault.empty() && line.written.size() > 1;
    if (line.kind == Kind::cells || (only_hexadecimal && !at_start())) return take_cells(line);
    if (line.kind == Kind::empty) {
        right_after_grid_ = false;
        if (state_ == State::grid && (grid_.pause(expected().has_value()) || rules_.typed)) {
            end_board(true);
        }
        return;
    }
    const bool wordy = line.kind == Kind::prose ||
                       (line.kind == Kind::word && std::ranges::any_of(line.word, [](char symbol) {
                            return !is_symbol(symbol);
                        }));
    if (wordy && at_start() && rules_.titles) {
        return sink_.skip_title(line.number, line.written.fault);
    }
    end_board(false);
    line.written.settle_letters();
    refuse(line.number, {line.kind != Kind::word && !line.written.fault.empty() ? line.written.fault
                         : line.word.empty() ? "these words are no board"
                                             : excerpt(line.word) + " is too short for a board"});
}

void PlainReader::take_cells(Line& line) {
    WrittenCells& cells = line.written;
    const bool joins =
        state_ == State::grid && cells.height() == 1 && !line.prefix && grid_.goes_on_with(cells);
    if (!joins) end_board(false);
    if (line.prefix) declared_ = {line.number, *line.prefix};
    if (at_start() && line.word.empty() && counts_up(cells)) header_line_ = line.number;

    if (cells.height() > 1) {
        cells.settle_rows();
        cells.blank_highest();
        return emit(line.number, cells, cells.shape());
    }
    if (cells.size() == 1 && !(joins && grid_.rows().width() == 2)) {
        end_board(false);
        return refuse(line.number, objection_to_flat(cells));
    }
    // A row of a 9x9 or 16x16 grid looks like a board, unless its tiles are mostly too high for
    // one.
    const unsigned width = expected() ? expected()->columns : joins ? grid_.rows().width() : 0;
    const bool is_row =
        !line.prefix &&
        (cells.size() == width ||
         (cells.size() + 1 == width && (cells.rows[0].gaps.any() || cells.from(width) > 0)) ||
         (cells.size() <= Shape::max_side && 2 * cells.from(cells.size() + 1) > cells.size()));
    if (!is_row && (take_numbered(line.number, cells) || take_flat(line.number, cells))) return;
    if (line.prefix) return emit(line.number, cells, *line.prefix);
    take_row(line.number, cells);
}

std::optional<Shape> PlainReader::flat_shape(unsigned cells) const {
    for (const std::optional<Shape> shape : {expected(), last_declared_}) {
        if (shape && cells == shape->cells()) return shape;
    }
    return square_of(cells);
}

bool PlainReader::take_flat(std::uint64_t line, WrittenCells& cells) {
    if (cells.rows[0].gaps.any() && flat_shape(cells.size() + 1)) {
        WrittenCells whole = cells;
        whole.fill_gap(cells.size() + 1);
        whole.settle_letters();
        if (is_arrangement<unsigned>(whole.cells) || cells.size() > Shape::max_side) cells = whole;
    }
    const std::optional<Shape> shape = flat_shape(cells.size());
    if (!shape) return false;
    end_board(false);
    cells.settle_letters();
    cells.blank_highest();
    emit(line, cells, *shape);
    if (cells.from(cells.size() + 1) > cells.size() / 2) {
        state_ = State::overflow;
        loose_ = cells;
    }
    return true;
}

/// A list whose lines each start with a number, from 0 or 1, that rises by one.
bool PlainReader::take_numbered(std::uint64_t line, WrittenCells& cells) {
    if (!numbering_ && (!rules_.running_numbers || sink_.boards() > 0)) return false;
    const unsigned number = cells.cells.front();
    if (numbering_) {
        if (cells.size() + 1 < numbering_->cells) return false;
        end_board(false);
        const std::uint64_t due = sink_.records() + numbering_->offset;
        const bool in_turn = number == due || number == numbering_->next;
        if (cells.size() + 1 == numbering_->cells && !in_turn) return false;
        if (cells.size() + 1 >= numbering_->cells + 2 && !flat_shape(cells.size() - 1)) {
            return false;
        }
        numbering_->next = number + 1;
        if (!in_turn) {
            refuse(line, {concat("the running number should be ", due)});
            return true;
        }
        numbering_->offset = number - sink_.records();
    } else {
        // Without a repeat, the line may as well be a row, or a board of another size.
        const std::uint64_t before = sink_.records() + (state_ == State::grid ? 1 : 0);
        if (!flat_shape(cells.size() - 1) || flat_shape(cells.size()) || number < before ||
            number > before + 1 || !cells.has_repeat()) {
            return false;
        }
        end_board(false);
        numbering_ = {cells.size(), number - sink_.records(), number + 1};
        sink_.note(line, "the first number of each line is skipped, as a running number");
    }
    cells.cells.erase(cells.cells.begin());
    --cells.rows[0].length;
    if (!take_flat(line, cells)) {
        refuse(line, {concat("after its running number, the line has ", cells.size(),
                             " cells, not ", numbering_->cells - 1)});
    }
    return true;
}

void PlainReader::take_row(std::uint64_t line, const WrittenCells& row) {
    const std::optional<Shape> shape = expected();
    const bool too_wide =
        shape && (!shape->valid() ? row.size() > Shape::max_side
                                  : state_ != State::grid && row.size() > shape->columns + 1);
    if (row.size() > Shape::max_side || too_wide) {
        end_board(false);
        refuse(line, shape ? Objection{row.flaw(*shape)} : objection_to_flat(row));
        state_ = State::overflow;
        loose_ = row;
        return;
    }
    state_ = State::grid;
    grid_.add(line, row);
    const bool counted = shape && shape->valid();
    while (const unsigned rows = grid_.rows_ended(counted ? shape : std::nullopt)) {
        const std::uint64_t first_line = grid_.take(rows, loose_);
        if (counted && shape->rows == shape->columns) loose_.blank_highest();
        emit(first_line, loose_, loose_.shape());
        right_after_grid_ = true;
        if (grid_.open()) continue;
        state_ = rows > Shape::max_side ? State::overflow : State::between;
        packed_rows_ = false;
    }
}

/// `at_a_break` is at an empty line or the end.
void PlainReader::end_board(bool at_a_break) {
    const State state = std::exchange(state_, State::between);
    if (state == State::grid) end_grid(at_a_break || grid_.paused());
    if (state == State::column && declared_) {
        loose_.rows = {{loose_.size(), {}}};
        loose_.settle_letters();
        loose_.blank_highest();
        emit(declared_->line, loose_, declared_->shape);
    }
    if (state == State::grid) right_after_grid_ = false;
    packed_rows_ = false;
}

/// Its rows did not end it by themselves.
void PlainReader::end_grid(bool at_a_break) {
    WrittenCells& rows = loose_;
    const std::uint64_t line = grid_.take(grid_.rows().height(), rows);
    const std::optional<Shape> shape = expected();
    if (rows.height() == 1) {
        return refuse(line, shape ? Objection{rows.flaw(*shape)} : objection_to_flat(rows));
    }
    if (at_a_break && rows.height() == rows.width()) rows.blank_highest();
    // The rows of a square that was cut short can make a smaller board by chance.
    const bool doubtful =
        rows.makes(rows.shape())
            ? rows.height() != rows.width() && (right_after_grid_ || !at_a_break)
            : rows.height() < rows.width() && rows.fault.empty() && rows.has_blank();
    if (!doubtful || shape) return emit(line, rows, rows.shape());
    const std::string flaw = rows.flaw(rows.shape());
    refuse(line, {concat(rows.height(), " rows are left over",
                         flaw.empty() ? "" : concat(" (as a ", rows.shape(), " board, ", flaw, ')'),
                         ": if a board is not square, give the shape"),
                  Remedy::give_size});
}

void PlainReader::emit(std::uint64_t line, const WrittenCells& cells, Shape shape) {
    // It was this grid's side after all, above a first row that did not show it.
    if (count_ && sink_.records() == 0 && cells.height() == count_->boards &&
        shape.rows == shape.columns) {
        count_.reset();
    }
    if (rules_.size && shape != rules_.size) {
        return refuse(line,
                      {concat("the board is ", shape, ", but the size given is ", *rules_.size)});
    }
    if (declared_ && shape != declared_->shape) {
        const std::string size =
            declared_->shape.valid() ? "says " + to_text(declared_->shape) : "is no size";
        return refuse(line,
                      {concat("the board is ", shape, ", but line ", declared_->line, ' ', size,
                              ": only a count and a size may come before a board; if that is a "
                              "count, give the shape"),
                       Remedy::give_size});
    }
    if (!cells.makes(shape)) return refuse(line, {cells.flaw(shape)});
    std::array<Tile, Shape::max_cells> tiles;
    std::ranges::transform(cells.cells, tiles.begin(),
                           [](unsigned cell) { return static_cast<Tile>(cell); });
    declared_.reset();
    sink_.board(line, {shape, {tiles.data(), cells.size()}});
}

void PlainReader::refuse(std::uint64_t line, const Objection& objection) {
    declared_.reset();
    sink_.invalid(line, objection);
}

void PlainReader::interrupt() {
    read_ahead(true);
    end_board(false);
}

void PlainReader::finish() {
    read_ahead(true);
    end_board(true);
    if (declared_) {
        refuse(declared_->line, {declared_->shape.valid() ? "no board follows this size"
                                                          : shape_fault(declared_->shape)});
    }
    check_count();
}

void PlainReader::check_count() {
    if (!count_) return;
    const auto [line, count] = *count_;
    const std::uint64_t boards = sink_.records();
    if (boards == std::uint64_t{count} * (rules_.pairs ? 2 : 1)) return;
    if (boards == 0) {
        return refuse(line, {concat("no board follows the size or count ", count,
                                    "; if it is a packed 2x2 board, give the shape"),
                             Remedy::give_size});
    }
    sink_.fault(line, concat(count, " is neither the size of the first board nor the number of ",
                             rules_.pairs ? "pairs" : "boards", ": the file has ", boards,
                             boards == 1 ? " board" : " boards"));
}

}  // namespace slidetb::core
