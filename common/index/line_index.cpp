#include "common/index/line_index.hpp"

#include <map>

namespace slidetb::core {

LineIndex::Counts LineIndex::count(Reading order, unsigned tiles) {
    Counts counts = 0;
    for (unsigned place = 0; place < tiles; ++place) {
        counts += Counts{1} << 8 * colour_at(order, place);
    }
    return counts;
}

LineIndex::LineIndex(Shape shape, Cell goal_blank, FourColours colouring)
    : shape_(shape),
      counts_(count(colouring.goal, shape.cells()) - count(colouring.goal >> 2 * goal_blank, 1)),
      high_tiles_(shape.cells() - 1 - low_bits / 2),
      by_high_(std::size_t{1} << 2 * high_tiles_),
      by_low_(low_mask + 1) {
    std::map<Counts, std::uint16_t> lows;
    for (Reading low = 0; low <= low_mask; ++low) by_low_[low] = lows[count(low, low_bits / 2)]++;
    for (Reading high = 0; high < by_high_.size(); ++high) {
        by_high_[high] = orders_;
        // With too many of a colour, a byte borrows, and no low tiles have such counts.
        const auto found = lows.find(counts_ - count(high, high_tiles_));
        if (found != lows.end()) orders_ += found->second;
    }
}

std::vector<Reading> LineIndex::all_orders() const {
    std::map<Counts, std::vector<Reading>> lows;
    for (Reading low = 0; low <= low_mask; ++low) lows[count(low, low_bits / 2)].push_back(low);
    std::vector<Reading> orders;
    orders.reserve(orders_);
    for (Reading high = 0; high < by_high_.size(); ++high) {
        for (const Reading low : lows[counts_ - count(high, high_tiles_)]) {
            orders.push_back(high << low_bits | low);
        }
    }
    return orders;
}

}  // namespace slidetb::core
