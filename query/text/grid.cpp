#include "query/text/grid.hpp"

namespace slidetb::core {

bool Grid::goes_on_with(const WrittenCells& line) const {
    if (paused_) return line.shared_with(rows_) == 0;
    // Boards of one size have the same tiles, and the rows of one board have none in common.
    return rows_.height() > 1 || line.size() < 4 || !line.mostly_in(rows_);
}

void Grid::add(std::uint64_t line, const WrittenCells& row) {
    if (rows_.height() <= 1) double_spaced_ = open() && paused_;
    paused_ = false;
    rows_.append(row);
    lines_.push_back(line);
}

bool Grid::pause(bool shape_known) {
    paused_ = true;
    WrittenCells rows = rows_;
    if (rows.has_repeat() || !rows.fault.empty()) return true;
    if (shape_known) return false;
    rows.settle_rows();
    if (rows.height() == 1) return rows.size() > 4 && is_arrangement<unsigned>(rows.cells);
    if (rows.height() == rows.width()) rows.blank_highest();
    return rows.makes(rows.shape()) && !double_spaced_;
}

unsigned Grid::rows_ended(std::optional<Shape> expected) const {
    const unsigned height = rows_.height();
    if (height < Shape::min_side) return 0;
    if (expected) return height >= expected->rows || height > Shape::max_side ? height : 0;
    const unsigned side = rows_.width();
    // With a tile that is too high for a square, it may be the top of a taller board.
    if (height == side) return rows_.from(side * side) == 0 ? height : 0;
    if (height > Shape::max_side) return height;
    // It was a bad square after all, and the next board has followed it.
    return height >= 2 * side && side >= Shape::min_side && rows_.has_repeat() ? side : 0;
}

std::uint64_t Grid::take(unsigned rows, WrittenCells& cells) {
    std::swap(cells, rows_);
    rows_.clear();
    if (rows < cells.height()) rows_ = cells.split(rows);
    const std::uint64_t line = lines_.front();
    lines_.erase(lines_.begin(), lines_.begin() + rows);
    paused_ = false;
    cells.settle_rows();
    return line;
}

}  // namespace slidetb::core
