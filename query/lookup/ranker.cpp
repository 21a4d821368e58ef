#include "query/lookup/ranker.hpp"

namespace slidetb::core {

Ranker::Ranker(const GoalMap& map) : tiles_(map.goal().shape().cells() - 1) {
    constexpr std::uint8_t blanks_nibble = 4 * 14;  // above every tile's
    shifts_.fill(blanks_nibble);
    const Board& goal = map.goal().example();
    for (Cell cell = 0, place = 0; cell <= tiles_; ++cell) {
        const Cell user_cell = map.user_cell(cell);
        user_cells_[cell] = static_cast<std::uint8_t>(user_cell);
        const Tile tile = goal[user_cell];
        if (tile != 0) shifts_[tile] = static_cast<std::uint8_t>(4 * place++);
        last_digits_ -= nibbles_above << shifts_[tile];

        WithBlank& with = with_blank_[user_cell] = {{}, cell, map.frame().odd_at(cell)};
        for (unsigned other = 0; other < tiles_; ++other) {
            with.weights[other < cell ? other : other + 1] =
                factorial(tiles_ - 1 - other) << inversion_bits | 1U;
        }
    }
}

}  // namespace slidetb::core
