#include "query/search/fast/peeling.hpp"

namespace slidetb::core {
namespace {

/// The rows, or the columns, that are left.
struct Span {
    unsigned low;
    unsigned high;
    unsigned blank;

    unsigned size() const { return high - low + 1; }
    bool low_is_far() const { return blank - low >= high - blank; }
    unsigned from_far_end(unsigned i) const { return low_is_far() ? low + i : high - i; }
};

}  // namespace

Peeling::Peeling(Shape shape, Cell blank, bool rows_first) {
    Span rows{0, shape.rows - 1, shape.row(blank)};
    Span columns{0, shape.columns - 1, shape.column(blank)};
    const auto add = [&](unsigned row, unsigned column) {
        cells.push_back(rows.from_far_end(row) * shape.columns + columns.from_far_end(column));
    };
    const auto count = [&] { return static_cast<unsigned>(cells.size()); };
    while (rows.size() > 2 || columns.size() > 2) {
        const bool row = rows.size() + (rows_first ? 1 : 0) > columns.size();
        Span& peeled = row ? rows : columns;
        const unsigned begin = count();
        for (unsigned i = 0; i < (row ? columns : rows).size(); ++i) row ? add(0, i) : add(i, 0);
        const Move inward = row ? Move::down : Move::right;
        lines.push_back({begin, count(), peeled.low_is_far() ? inward : opposite(inward)});
        peeled.low_is_far() ? ++peeled.low : --peeled.high;
    }
    add(0, 0);
    add(0, 1);
    add(1, 0);
    lines.push_back({count() - 3, count(), Move::down});
}

}  // namespace slidetb::core
