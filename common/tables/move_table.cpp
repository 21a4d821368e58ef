#include "common/tables/move_table.hpp"

namespace slidetb::core {

unsigned MoveTable::best_stop(Entry entry, Axis axis) const {
    const Move back = opposite(forwards(axis));
    while (index().blank(entry.blank).exits[code(back)].legal) entry = index().after(entry, back);
    const std::uint64_t at =
        index().blank(entry.blank).first[static_cast<std::size_t>(axis)] + entry.rank / 2;
    const bool long_line = line_length(header().frame.shape, axis) > 4;
    return digit(at) + (long_line ? 4 * digit(at + index().row_size()) : 0);
}

}  // namespace slidetb::core
