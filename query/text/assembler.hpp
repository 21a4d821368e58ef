#pragma once

#include "query/text/sink.hpp"
#include "query/text/written_cells.hpp"

namespace slidetb::core {

/// Makes boards of lines of cells: of a line by itself if it holds a whole board, and otherwise of
/// the rows of a grid. A bad grid counts as one bad board, so the rest keep their places.
class Assembler {
public:
    /// Both must outlive it.
    Assembler(const ReadOptions& reading, Sink& sink) : options_(reading), sink_(sink) {}

    /// It may change `cells`.
    void add(std::uint64_t line, WrittenCells& cells);

    /// The next board must be a square grid of this side.
    void expect_side(std::uint64_t line, unsigned side);

    /// An empty line, which ends a grid if that is whole or beyond saving.
    void pause();

    /// Ends any grid. Unless an empty line came first, its rows are left over.
    void close();

    /// The end of the text.
    void finish();

    /// A board that needs no assembling.
    void accept(std::uint64_t line, Shape shape, std::span<const Tile> tiles) {
        ++boards_;
        last_line_ = line;
        last_shape_ = shape;
        sink_.board(line, shape, tiles);
    }
    void refuse(std::uint64_t line, const std::string& cause);

    bool in_grid() const { return !grid_.empty(); }
    unsigned grid_width() const { return grid_.width(); }
    std::uint64_t boards() const { return boards_; }

    /// The shape of the last good board, if that started on this line.
    std::optional<Shape> shape_on(std::uint64_t line) const {
        return line == last_line_ ? std::optional(last_shape_) : std::nullopt;
    }
    /// The side of the first board, if that was a square grid.
    std::optional<unsigned> first_side() const { return first_side_; }

private:
    std::optional<Shape> flat_shape(unsigned cells) const;
    bool add_flat(std::uint64_t line, WrittenCells& cells);
    bool add_numbered(std::uint64_t line, WrittenCells& cells);
    void add_row(std::uint64_t line, const WrittenCells& row);
    bool starts_anew(const WrittenCells& row) const;
    void settle();
    void end_grid();
    void require_no_side();
    void emit_grid(const std::string& objection);
    void emit(std::uint64_t line, const WrittenCells& cells, Shape shape);

    const ReadOptions& options_;
    Sink& sink_;
    std::uint64_t boards_ = 0;
    std::uint64_t last_line_ = 0;
    Shape last_shape_;
    std::optional<unsigned> first_side_;
    std::optional<unsigned> side_;
    std::uint64_t side_line_ = 0;
    std::optional<unsigned> next_number_;  // in a numbered list
    std::array<Tile, Shape::max_cells> tiles_{};

    WrittenCells grid_;
    std::vector<std::uint64_t> grid_lines_;
    bool after_grid_ = false;     // whether nothing stands between the last grid and this one
    bool paused_ = false;         // whether an empty line follows the grid's last row
    bool double_spaced_ = false;  // whether one follows its first
};

}  // namespace slidetb::core
