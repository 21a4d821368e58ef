#include "query/text/written_cells.hpp"

#include "common/error.hpp"
#include "query/text/characters.hpp"
#include "query/text/roles.hpp"

namespace slidetb::core {
namespace {

/// `margin` is how many empty fields come before every row.
std::optional<unsigned> place_of_gap(const WrittenCells::Row& row, unsigned margin) {
    const WrittenCells::Gaps& gaps = row.gaps;
    if (gaps.inner > 0) return gaps.inner == 1 ? std::optional(gaps.before_inner) : std::nullopt;
    if (gaps.leading == margin + 1) return 0;
    if (gaps.leading == margin && gaps.trailing) return row.length;
    return std::nullopt;
}

}  // namespace

void WrittenCells::clear() {
    cells.clear();
    rows.clear();
    fault.clear();
}

void WrittenCells::append(const WrittenCells& more) {
    cells.insert(cells.end(), more.cells.begin(), more.cells.end());
    rows.insert(rows.end(), more.rows.begin(), more.rows.end());
    if (fault.empty()) fault = more.fault;
}

WrittenCells WrittenCells::split(unsigned first) {
    unsigned kept = 0;
    for (unsigned row = 0; row < first; ++row) kept += rows[row].length;
    WrittenCells rest{{cells.begin() + kept, cells.end()}, {rows.begin() + first, rows.end()}, {}};
    cells.resize(kept);
    rows.resize(first);
    if (std::ranges::find(cells, unreadable) == cells.end()) rest.fault.swap(fault);
    return rest;
}

bool WrittenCells::has_blank() const {
    // Not `find`: where the blank is cannot be predicted, and the wrong guess costs more.
    return std::ranges::count(cells, 0U) > 0;
}

bool WrittenCells::has_repeat() const {
    std::vector<unsigned> sorted = cells;
    std::ranges::sort(sorted);
    return std::ranges::adjacent_find(sorted) != sorted.end();
}

unsigned WrittenCells::shared_with(const WrittenCells& other) const {
    return static_cast<unsigned>(std::ranges::count_if(cells, [&](unsigned cell) {
        return std::ranges::find(other.cells, cell) != other.cells.end();
    }));
}

unsigned WrittenCells::from(unsigned low) const {
    return static_cast<unsigned>(std::ranges::count_if(
        cells, [&](unsigned cell) { return low <= cell && cell < unreadable; }));
}

void WrittenCells::settle_letters() {
    constexpr unsigned b = unreadable + 11;
    const auto is_letter = [](unsigned cell) { return cell > unreadable; };
    const auto letters = std::ranges::count_if(cells, is_letter);
    if (letters == 0) return;
    const bool hexadecimal = size() == 16 && from(10) == 0 && letters > 1;
    for (unsigned& cell : cells) {
        if (!is_letter(cell)) continue;
        if (!hexadecimal && cell != b && fault.empty()) {
            fault = concat('\'', static_cast<char>('a' + cell - unreadable - 10),
                           "' is a tile only in a hexadecimal board of 16 cells");
        }
        cell = hexadecimal ? cell - unreadable : cell == b ? 0 : unreadable;
    }
}

void WrittenCells::settle_rows() {
    if (has_blank() && std::ranges::max(cells) <= unreadable) return;
    const unsigned longest = std::ranges::max(rows, {}, &Row::length).length;
    // Whether letters are hexadecimal depends on the count, and `b` alone leaves no gap to fill.
    if (std::ranges::count_if(cells, [](unsigned cell) { return cell > unreadable; }) == 1) {
        settle_letters();
    }
    fill_gap(longest);
    settle_letters();
}

void WrittenCells::fill_gap(unsigned length) {
    if (has_blank()) return;
    const auto full = std::ranges::find(rows, length, &Row::length);
    const unsigned margin = full == rows.end() ? 0 : full->gaps.leading;
    unsigned before = 0;
    for (Row& row : rows) {
        if (const auto place = place_of_gap(row, margin); place && row.length + 1 == length) {
            cells.insert(cells.begin() + before + *place, 0);
            ++row.length;
            return;
        }
        before += row.length;
    }
}

void WrittenCells::blank_highest() {
    if (!has_blank()) std::ranges::replace(cells, size(), 0U);
}

std::string WrittenCells::flaw(Shape shape) const {
    if (!fault.empty()) return fault;
    if (!shape.valid()) return shape_fault(shape);
    const char* mend =
        size() + 1 == shape.cells() && !has_blank() ? ": write 0 where the blank is" : "";
    if (const unsigned odd = odd_row(shape.columns); height() > 1 && odd < height()) {
        return concat("row ", odd + 1, " has ", rows[odd].length, " cells, not ", shape.columns,
                      mend);
    }
    if (size() != shape.cells()) {
        return concat("a ", shape, " board has ", shape.cells(), " cells, not ", size(), mend);
    }
    return arrangement_fault(cells);
}

unsigned WrittenCells::odd_row(unsigned length) const {
    const auto odd =
        std::ranges::find_if(rows, [&](const Row& row) { return row.length != length; });
    return static_cast<unsigned>(odd - rows.begin());
}

std::optional<Shape> square_of(unsigned cells) {
    unsigned side = 3;
    while (side * side < cells && side < Shape::max_side) ++side;
    return side * side == cells ? std::optional(Shape{side, side}) : std::nullopt;
}

unsigned cell_named(char symbol) {
    if (is_symbol(symbol)) return static_cast<unsigned>(role_of(symbol));
    const bool letter = 'a' <= lower(symbol) && lower(symbol) <= 'f';
    return WrittenCells::unreadable +
           (letter ? static_cast<unsigned>(lower(symbol) - 'a') + 10 : 0);
}

WrittenCells unpacked(std::string_view word) {
    WrittenCells written{
        std::vector<unsigned>(word.size()), {{static_cast<unsigned>(word.size()), {}}}, {}};
    std::ranges::transform(word, written.cells.begin(), cell_named);
    return written;
}

}  // namespace slidetb::core
