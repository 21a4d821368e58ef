#pragma once

#include "query/text/written_cells.hpp"

namespace slidetb::core {

/// The rows of one board, as they arrive. It says when they are all there.
class Grid {
public:
    bool open() const { return !rows_.empty(); }
    const WrittenCells& rows() const { return rows_; }

    /// Whether a line is more likely to be the next row than to start another board.
    bool goes_on_with(const WrittenCells& line) const;

    void add(std::uint64_t line, const WrittenCells& row);

    /// An empty line. Returns whether that ends the grid: it is whole, or beyond saving.
    bool pause(bool shape_known);
    bool paused() const { return paused_; }

    /// How many of the first rows are certainly one board, good or bad; or 0.
    unsigned rows_ended(std::optional<Shape> expected) const;

    /// Moves the first rows into `cells`, whose memory it goes on to use. Returns their first line.
    std::uint64_t take(unsigned rows, WrittenCells& cells);

private:
    WrittenCells rows_;
    std::vector<std::uint64_t> lines_;
    bool paused_ = false;         // whether an empty line follows the last row
    bool double_spaced_ = false;  // whether one follows the first
};

}  // namespace slidetb::core
