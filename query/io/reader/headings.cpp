#include "query/io/reader/headings.hpp"

#include "common/text/characters.hpp"
#include "common/text/formatted.hpp"
#include "common/text/tiles.hpp"

namespace slidetb::core {

bool Headings::take(std::uint64_t number, const PlainLine& line) {
    using Sizes = TextLayout::Sizes;
    const std::optional<unsigned> lone = line.lone_number();
    if (layout_.counted && !sink_.tally.count && sink_.tally.records == 0 && lone) {
        sink_.tally.count = lone;
        count_line_ = number;
        ++sink_.tally.near_cells;
        return true;
    }
    // After a size comes its board. `5 x 2` is a row, unless the last size was written so.
    const bool is_row = line.width() != size_width_ && sink_.tally.records > 0 &&
                        layout_.kind == FileLayout::grids && line.width() == layout_.columns;
    if (layout_.sizes == Sizes::none || size_ || is_row) return false;
    const std::optional<Shape> shape = line.size(layout_.sizes == Sizes::pairs);
    if (!shape) return false;
    size_ = shape;
    size_line_ = number;
    size_width_ = line.width();
    return true;
}

void Headings::check_size(const PlainLine& line) {
    if (size_ && line.width() > 2 && line.written.depth <= 0 && line.off_by(size_->columns) > 1 &&
        line.off_by(size_->cells()) > 1) {
        drop_size();
    }
}

bool Headings::could_be_row(const PlainLine& line) const {
    return (size_ && line.width() == 4) ||
           (sink_.tally.records == 0 && sink_.tally.count == line.width());
}

void Headings::end_board() {
    if (!size_) return;
    last_size_ = std::exchange(size_, std::nullopt);
    ++sink_.tally.near_cells;
}

void Headings::drop_size() {
    if (const std::optional<Shape> size = std::exchange(size_, std::nullopt)) {
        sink_.invalid(size_line_,
                      formatted("this reads as the size {}, but no such board follows", *size));
    }
}

std::optional<unsigned> Headings::take_running_number(std::string_view& text) const {
    if (!layout_.running_number) return std::nullopt;
    const std::string_view line = trimmed(text);
    const std::size_t end = line.find_first_not_of("0123456789");
    if (end == 0 || end != line.find_first_of(" \t,;|.):") || end == std::string_view::npos) {
        return std::nullopt;
    }
    text = line.substr(end + 1);
    return number_in(line.substr(0, end));
}

bool Headings::is_due(std::uint64_t number, const PlainLine& line,
                      std::optional<unsigned> running) {
    if (!layout_.running_number) return true;
    Tally& tally = sink_.tally;
    const std::uint64_t due = *layout_.running_number + tally.records;
    if (tally.records == 0) {
        sink_.note(number, "the first number of each line is read as a running number");
    }
    if (running != due) {
        tally.near_cells +=
            tally.records > 0 && is_near_board(line.written.cells) ? line.width() : 0;
        sink_.invalid(number, formatted("its running number should be {}", due));
        return false;
    }
    ++tally.near_cells;
    if (line.width() > 0 && number_in(line.written.cells.back().text) == running) ++tally.doubtful;
    return true;
}

void Headings::finish(bool pairs) {
    drop_size();
    const std::uint64_t records = sink_.tally.records;
    const bool in_twos = layout_.goals == Goals::alternate || layout_.goals == Goals::after;
    const std::uint64_t found = in_twos ? (records + 1) / 2 : records;
    const std::optional<unsigned> count = sink_.tally.count;
    if (!count || count == found || (count == records && !pairs)) return;
    sink_.fault(count_line_,
                formatted("{} is neither the size nor the count: the file has {} {}{}", *count,
                          found, in_twos ? "pair" : "board", found == 1 ? "" : "s"),
                sink_.tally.counts_pairs() ? Remedy::use_pairs : Remedy::none);
}

}  // namespace slidetb::core
