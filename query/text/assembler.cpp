#include "query/text/assembler.hpp"

#include <utility>

#include "common/error.hpp"

namespace slidetb::core {
namespace {

/// By number of cells: the side of the square that one line of them is, or 0. Four are a row.
constexpr auto square_sides = [] {
    std::array<std::uint8_t, Shape::max_cells + 1> sides{};
    for (std::uint8_t side = 3; side <= Shape::max_side; ++side) {
        sides[std::size_t{side} * side] = side;
    }
    return sides;
}();

Shape shape_of(const WrittenCells& rows) {
    return {rows.height(), rows.width()};
}

/// The rows, with an empty field for the blank if they need one.
WrittenCells filled(WrittenCells rows) {
    rows.fill_gap(std::ranges::max(rows.rows, {}, &WrittenCells::Row::length).length);
    return rows;
}

bool is_board(const WrittenCells& rows) {
    return rows.makes(shape_of(rows));
}

std::string flat_fault(const WrittenCells& cells) {
    if (!cells.fault.empty()) return cells.fault;
    if (cells.size() > Shape::max_cells) {
        return concat("a board has at most ", Shape::max_cells, " cells, not ", cells.size());
    }
    return concat(cells.size(),
                  " cells on a line make no square board: check for a missing or "
                  "extra tile, or put / between the rows, or give the shape");
}

}  // namespace

void Assembler::add(std::uint64_t line, WrittenCells& cells) {
    if (cells.height() > 1) {
        close();
        cells = filled(std::move(cells));
        cells.blank_highest();
        return emit(line, cells, shape_of(cells));
    }
    if (in_grid() && starts_anew(cells)) close();
    const std::optional<unsigned> width = in_grid() && !side_ ? grid_.width() : side_;
    const bool is_row =
        cells.size() == width || (side_ == cells.size() + 1 && cells.rows[0].gaps.any());
    if (is_row || (!add_flat(line, cells) && !add_numbered(line, cells))) add_row(line, cells);
}

std::optional<Shape> Assembler::flat_shape(unsigned cells) const {
    if (options_.size && cells == options_.size->cells()) return options_.size;
    if (options_.size && cells == options_.size->columns) return std::nullopt;
    if (cells >= square_sides.size() || square_sides[cells] == 0) return std::nullopt;
    return Shape{square_sides[cells], square_sides[cells]};
}

bool Assembler::add_flat(std::uint64_t line, WrittenCells& cells) {
    if (cells.rows[0].gaps.any() && flat_shape(cells.size() + 1)) {
        WrittenCells whole = cells;
        whole.fill_gap(cells.size() + 1);
        if (is_arrangement<unsigned>(whole.cells) || cells.size() > Shape::max_side) cells = whole;
    }
    const std::optional<Shape> shape = flat_shape(cells.size());
    if (!shape) return false;
    close();
    cells.blank_highest();
    emit(line, cells, *shape);
    return true;
}

bool Assembler::add_numbered(std::uint64_t line, WrittenCells& cells) {
    const std::optional<Shape> shape = flat_shape(cells.size() - 1);
    if (!shape || in_grid()) return false;
    const unsigned number = cells.cells.front();
    // Without a repeat, the line may as well be a row, or a board of another size.
    if (!next_number_ && (boards_ > 0 || number > 1 || !cells.has_repeat())) return false;
    const unsigned due = next_number_.value_or(number);
    next_number_ = number + 1;
    if (number != due) {
        refuse(line, concat("the running number should be ", due));
        return true;
    }
    cells.cells.erase(cells.cells.begin());
    --cells.rows[0].length;
    cells.blank_highest();
    emit(line, cells, *shape);
    return true;
}

/// Whether a row is more likely to start another board than to go on with the open grid.
bool Assembler::starts_anew(const WrittenCells& row) const {
    const unsigned shared = row.shared_with(grid_);
    if (paused_) return shared > 0;
    return grid_.height() == 1 && row.size() >= 4 && 2 * shared > row.size();
}

void Assembler::add_row(std::uint64_t line, const WrittenCells& row) {
    const bool fits = options_.size ? in_grid() || row.size() <= options_.size->columns : true;
    if (row.size() > Shape::max_side || !fits) {
        close();
        return refuse(line, options_.size ? row.flaw(*options_.size) : flat_fault(row));
    }
    if (grid_.height() <= 1) double_spaced_ = in_grid() && paused_;
    paused_ = false;
    grid_.append(row);
    grid_lines_.push_back(line);
    settle();
}

/// Ends the grid as soon as its rows show that it is whole, or that it cannot be.
void Assembler::settle() {
    if (grid_.height() < Shape::min_side) return;
    const unsigned side = grid_.width();
    if (options_.size || side_) {
        if (grid_.height() >= (options_.size ? options_.size->rows : *side_)) emit_grid({});
    } else if (grid_.height() == side) {
        const auto too_high = [&](unsigned cell) {
            return side * side <= cell && cell != WrittenCells::unreadable;
        };
        // With such a tile, it may be the top of a taller board.
        if (std::ranges::none_of(grid_.cells, too_high)) emit_grid({});
    } else if (grid_.height() > Shape::max_side) {
        emit_grid({});
    } else if (grid_.height() >= 2 * side && grid_.has_repeat() && side >= Shape::min_side) {
        // It was a bad square after all, and the next board has followed it.
        WrittenCells rest = grid_.split(side);
        std::vector<std::uint64_t> lines(grid_lines_.begin() + side, grid_lines_.end());
        emit_grid({});
        grid_ = std::move(rest);
        grid_lines_ = std::move(lines);
        settle();
    }
}

void Assembler::pause() {
    paused_ = in_grid();
    if (!in_grid()) {
        after_grid_ = false;
        return;
    }
    const WrittenCells rows = filled(grid_);
    const bool whole = rows.height() == 1 ? rows.size() > 4 && is_arrangement<unsigned>(rows.cells)
                                          : is_board(rows) && !double_spaced_;
    const bool hopeless = rows.has_repeat() || !rows.fault.empty();
    if ((whole && !options_.size && !side_) || hopeless || options_.typed) close();
}

void Assembler::close() {
    if (in_grid()) end_grid();
    after_grid_ = false;
}

void Assembler::end_grid() {
    if (grid_.height() == 1) {
        const std::optional<Shape> due = side_ ? Shape{*side_, *side_} : options_.size;
        return emit_grid(due ? grid_.flaw(*due) : flat_fault(grid_));
    }
    // The rows of a square that was cut short can make a smaller board by chance.
    const WrittenCells rows = filled(grid_);
    const bool doubtful = is_board(rows) ? after_grid_ || !paused_
                                         : rows.height() < rows.width() && rows.fault.empty();
    if (!doubtful || options_.size || side_) return emit_grid({});
    const std::string flaw = rows.flaw(shape_of(rows));
    emit_grid(concat(rows.height(), " rows are left over",
                     flaw.empty() ? "" : concat(" (as a ", shape_of(rows), " board, ", flaw, ')'),
                     ": if a board is not square, give the shape"));
}

void Assembler::finish() {
    paused_ = true;
    close();
    require_no_side();
}

void Assembler::expect_side(std::uint64_t line, unsigned side) {
    require_no_side();
    if (!Shape{side, side}.valid()) return refuse(line, shape_fault({side, side}));
    side_ = side;
    side_line_ = line;
}

void Assembler::require_no_side() {
    if (side_) refuse(side_line_, concat("no grid follows the size ", *side_));
}

void Assembler::emit_grid(const std::string& objection) {
    const WrittenCells rows = filled(std::exchange(grid_, {}));
    const std::uint64_t line = std::exchange(grid_lines_, {}).front();
    if (boards_ == 0 && rows.height() == rows.width()) first_side_ = rows.width();
    if (objection.empty()) {
        emit(line, rows, shape_of(rows));
    } else {
        refuse(line, objection);
    }
    after_grid_ = !paused_;
    paused_ = false;
}

void Assembler::emit(std::uint64_t line, const WrittenCells& cells, Shape shape) {
    if (options_.size && shape != options_.size) {
        return refuse(
            line, concat("the board is ", shape, ", but ", "the size given is ", *options_.size));
    }
    if (side_ && shape != Shape{*side_, *side_}) {
        return refuse(line, concat("the board is ", shape, ", but the size on line ", side_line_,
                                   " is ", *side_, "; if that is a count, give the shape"));
    }
    if (!cells.makes(shape)) return refuse(line, cells.flaw(shape));
    std::ranges::copy(cells.cells, tiles_.begin());
    side_.reset();
    accept(line, shape, {tiles_.data(), cells.size()});
}

void Assembler::refuse(std::uint64_t line, const std::string& cause) {
    ++boards_;
    side_.reset();
    sink_.invalid(line, cause);
}

}  // namespace slidetb::core
