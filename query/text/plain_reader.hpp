#pragma once

#include "query/text/grid.hpp"
#include "query/text/heading.hpp"
#include "query/text/sink.hpp"

namespace slidetb::core {

/// Makes boards of the lines of plain text, by the grammar in docs/input.md. A bad board of any
/// number of lines is one record, so the rest keep their places.
class PlainReader {
public:
    struct Rules {
        std::optional<Shape> size;
        bool pairs = false;
        bool titles = true;
        bool running_numbers = true;
        bool typed = false;  // an empty line ends any grid
    };

    /// The sink must outlive it.
    PlainReader(Rules rules, Sink& sink) : rules_(rules), sink_(sink) {}

    /// It may change the line.
    void take(Line& line);

    /// Something else comes between the lines, so what is open ends here.
    void interrupt();
    void finish();

    /// Whether it holds the start of a board.
    bool waiting() const { return state_ == State::grid || state_ == State::column || held_ > 0; }
    bool at_start() const { return sink_.records() == 0 && state_ == State::between; }

    /// Whether a line that was a board by itself would be read the same way again.
    bool repeatable() const {
        return state_ == State::between && held_ == 0 && !numbering_ && !header_line_ && !declared_;
    }

private:
    enum class State {
        between,   // boards
        grid,      // of rows, in `grid_`
        column,    // of single cells, in `loose_`
        overflow,  // a grid past the limits has been refused, and `loose_` has its last rows
    };

    struct Declared {
        std::uint64_t line;
        Shape shape;
    };
    struct Count {
        std::uint64_t line;
        unsigned boards;
    };
    /// Two guesses at the next running number, in case the last was mistyped.
    struct Numbering {
        unsigned cells;
        std::uint64_t offset;  // from the count of records
        unsigned next;
    };

    void read_ahead(bool ended);
    bool continues(Line& line);
    bool is_overflowing(const WrittenCells& row) const;
    bool fits_grid(const Line& line) const;
    void take_heading(Line& line, Heading heading);
    void take_ordinary(Line& line);
    void take_cells(Line& line);
    bool take_flat(std::uint64_t line, WrittenCells& cells);
    bool take_numbered(std::uint64_t line, WrittenCells& cells);
    void take_row(std::uint64_t line, const WrittenCells& row);
    void declare(std::uint64_t line, Shape shape);
    void end_board(bool at_a_break);
    void end_grid(bool at_a_break);
    void emit(std::uint64_t line, const WrittenCells& cells, Shape shape);
    void refuse(std::uint64_t line, const Objection& objection);
    void check_count();

    std::optional<Shape> expected() const { return declared_ ? declared_->shape : rules_.size; }
    std::optional<Shape> flat_shape(unsigned cells) const;

    Rules rules_;
    Sink& sink_;
    State state_ = State::between;
    std::vector<Line> ahead_;  // a line that may be a heading, and those that have yet to show it
    std::size_t held_ = 0;     // of those; the rest are kept for their memory

    Grid grid_;
    bool packed_rows_ = false;
    bool right_after_grid_ = false;  // with no empty line between
    WrittenCells loose_;

    std::optional<Declared> declared_;  // for the next board
    std::optional<Shape> last_declared_;
    std::optional<Count> count_;
    std::optional<Numbering> numbering_;
    std::optional<std::uint64_t> header_line_;  // a first line of 0,1,2… until a second comes
};

}  // namespace slidetb::core
