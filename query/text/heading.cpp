#include "query/text/heading.hpp"

#include "query/text/characters.hpp"

namespace slidetb::core {
namespace {

bool is_hexadecimal_row(const Line& line) {
    const auto is_letter = [](unsigned cell) { return cell > WrittenCells::unreadable; };
    return line.kind == Line::Kind::prose && line.written.size() == 4 &&
           std::ranges::count_if(line.written.cells, is_letter) >= 3;
}

/// A word's characters, or any other line's cells.
WrittenCells cells_on(const Line& line) {
    return line.is_packed_row() ? unpacked(line.word) : line.written;
}

/// Each rule reads as few lines as it can, since someone may be waiting for an answer.
class Judge {
public:
    explicit Judge(const Lookahead& ahead) : ahead_(ahead), first_(ahead.lines.front()) {}

    Heading decide() {
        const Heading heading = judge();
        return short_of_lines_ ? Heading::undecided : heading;
    }

private:
    /// The n-th line with something on it, or an empty one.
    const Line& line(std::size_t n) {
        static const Line none;
        for (const Line& line : ahead_.lines) {
            if (line.kind != Line::Kind::empty && n-- == 0) return line;
        }
        short_of_lines_ = !ahead_.ended;
        return none;
    }

    Heading judge() {
        if (first_.word.size() > 1 && starts_packed_grid()) return Heading::packed_row;
        if (first_.names) return is_shape(*first_.names) ? Heading::shape : Heading::none;
        if (is_hexadecimal_row(first_)) return has_letters_below() ? Heading::row : Heading::none;
        const std::optional<unsigned> number = number_on(first_);
        return number ? judge_number(*number) : Heading::none;
    }

    /// Only a file's first number can be a count, so later on there is nothing else for two words
    /// of one length to be.
    bool starts_packed_grid() {
        if (line(1).word.size() != first_.word.size() || first_.word.size() > 5) return false;
        const WrittenCells row = unpacked(first_.word);
        if (first_.kind == Line::Kind::prose) return has_letters_below();
        const bool has_other_reading = first_.names || (ahead_.may_count && number_on(first_));
        return !has_other_reading ||
               (!row.has_repeat() && row.shared_with(unpacked(line(1).word)) == 0);
    }

    bool is_shape(Shape shape) {
        const WrittenCells& row = first_.written;
        if (first_.kind == Line::Kind::word || first_.kind == Line::Kind::prose ||
            !row.fault.empty()) {
            return true;
        }
        if (ahead_.after_size && !row.has_repeat()) return false;
        if (row.has_repeat() &&
            !(ahead_.size && ahead_.size->columns == row.size() && ahead_.size != shape)) {
            return true;
        }
        const WrittenCells next = cells_on(line(1));
        if (next.size() == shape.cells()) return true;
        if (next.height() != 1) return false;
        if (shape.columns == 3 && shape.rows > 2 && row.size() == 2 && is_short_first_row()) {
            return false;
        }
        if (next.size() != row.size()) {
            return next.size() + 1 >= shape.columns && next.size() <= shape.columns + 1 &&
                   next.size() > row.size() - 1;
        }
        return shape.columns == row.size() && !starts_grid(row);
    }

    /// `7 3` may be what is left of a 3x3 board's first row. Then the next board starts two rows
    /// on.
    bool is_short_first_row() {
        WrittenCells rows = first_.written;
        rows.append(line(1).written);
        rows.append(line(2).written);
        return !rows.has_repeat() && rows.from(9) == 0 && line(3).written.mostly_in(rows) &&
               line(3).written.from(9) == 0 &&
               line(3).written.shared_with(rows) > line(3).written.shared_with(first_.written);
    }

    /// Whether the rows below go on from this one without a repeat, until they are a board or
    /// something else comes.
    bool starts_grid(WrittenCells rows) {
        const unsigned width = rows.size();
        for (const Line& next : ahead_.lines.subspan(1)) {
            if (next.kind == Line::Kind::empty && rows.height() == 1) continue;
            if (next.written.height() != 1 || next.written.size() != width) return true;
            rows.append(next.written);
            if (rows.has_repeat()) return false;
            if (ahead_.size ? rows.height() == ahead_.size->rows : rows.makes({width, width})) {
                return true;
            }
            if (rows.height() > Shape::max_side) return true;
        }
        short_of_lines_ = !ahead_.ended;
        return true;
    }

    /// Four letters are a header, unless the other two of a hexadecimal grid are in its other rows.
    bool has_letters_below() {
        for (std::size_t n = 1; n <= 3; ++n) {
            const WrittenCells row = cells_on(line(n));
            if (row.size() != 4) return false;
            if (line(n).kind != Line::Kind::prose &&
                std::ranges::max(row.cells) > WrittenCells::unreadable) {
                return true;
            }
        }
        return false;
    }

    Heading judge_number(unsigned number) {
        if (heads_column(number)) return Heading::column;
        const WrittenCells packed =
            line(1).is_packed_row() ? unpacked(line(1).word) : WrittenCells{};
        const WrittenCells& next = packed.empty() ? line(1).written : packed;
        const unsigned width = next.height() == 1 ? next.size() : 0;
        if (width == 2 && number != 2 && first_.written.rows[0].gaps.any() && !next.has_blank()) {
            return Heading::row;
        }
        if (ahead_.may_count) return heads_rows(number, next) ? Heading::side : Heading::count;
        // Among boards, a number that heads nothing like its square is a bad record of its own.
        const bool fits = (width + 1 >= number && width <= number + 1 && width > 1) ||
                          next.size() == number * number;
        return fits || (ahead_.before_boards && !next.empty()) ? Heading::side : Heading::none;
    }

    /// Two single cells, of which one may be mistyped, rather than two packed rows or two boards.
    bool heads_column(unsigned side) {
        if (!Shape{side, side}.valid() || line(1).written.size() != 1 ||
            line(2).written.size() != 1) {
            return false;
        }
        const auto is_cell = [&](const Line& cell) {
            return cell.word.size() <= 1 ||
                   (cell.word.front() != '0' && cell.written.cells[0] <= side * side);
        };
        const auto is_slip = [&](const Line& slip, const Line& cell) {
            return side > 2 && slip.word.size() == 2 && is_cell(cell);
        };
        return (is_cell(line(1)) && is_cell(line(2))) || is_slip(line(1), line(2)) ||
               is_slip(line(2), line(1));
    }

    /// Nine cells are a 3x3 board or a row of a 9x9 one, and seventeen perhaps a numbered board.
    /// Two small boards have the same tiles, and two rows of a large one have none in common.
    bool heads_rows(unsigned number, const WrittenCells& next) {
        if (next.height() != 1 || number < 2 ||
            (ahead_.size && ahead_.size != Shape{number, number})) {
            return false;
        }
        const unsigned gap = next.rows[0].gaps.any() && !next.has_blank() ? 1 : 0;
        if (next.size() != number && next.size() + gap != number) return false;
        if (ahead_.size || (!square_of(number) && !square_of(number - 1))) return true;
        return !line(2).written.empty() && !line(2).written.mostly_in(next);
    }

    const Lookahead& ahead_;
    const Line& first_;
    bool short_of_lines_ = false;
};

}  // namespace

bool may_be_heading(const Line& line) {
    return line.kind == Line::Kind::word || line.names || is_hexadecimal_row(line) ||
           (line.kind == Line::Kind::prose && line.word.size() == 4) || number_on(line);
}

Heading heading_of(const Lookahead& ahead) {
    return Judge(ahead).decide();
}

std::optional<unsigned> number_on(const Line& line) {
    // A course's header may have -1 for a place, which is then no size either.
    const bool minus_one =
        line.kind == Line::Kind::cells && line.written.size() == 1 && line.written.cells[0] == 0;
    if (!minus_one &&
        (line.kind != Line::Kind::word || !std::ranges::all_of(line.word, is_digit))) {
        return std::nullopt;
    }
    return line.written.cells[0];
}

}  // namespace slidetb::core
