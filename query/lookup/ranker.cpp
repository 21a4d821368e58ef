#include "query/lookup/ranker.hpp"

namespace slidetb::core {

Ranker::Ranker(const GoalMap& map) : tiles_(map.goal().shape().cells() - 1) {
    constexpr std::uint8_t no_tiles_nibble = 4 * 14;
    shifts_.fill(no_tiles_nibble);
    const Frame& frame = map.frame();
    for (Cell blank = 0; blank <= tiles_; ++blank) {
        Order& order = orders_[map.user_cell(blank)];
        order = {{}, static_cast<std::uint8_t>(blank), frame.odd_at(blank)};
        for (unsigned place = 0; place < tiles_; ++place) {
            order.cells[place] =
                static_cast<std::uint8_t>(map.user_cell(place < blank ? place : place + 1));
        }
    }
    for (unsigned place = 0; place < tiles_; ++place) {
        shifts_[map.goal().example()[orders_[map.goal().example().blank()].cells[place]]] =
            static_cast<std::uint8_t>(4 * place);
        weights_[place] = factorial(tiles_ - 1 - place) << inversion_bits | 1U;
        last_digits_ -= nibbles_above << 4 * place;
    }
}

}  // namespace slidetb::core
