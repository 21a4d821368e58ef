#pragma once

#include <cstdint>
#include <span>

#include "common/puzzle/board.hpp"

namespace slidetb::core {

/// The Cantor rank of an order: its place among all orders of the same items, sorted as words are.
///
/// Written in the factorial base, each digit counts the smaller items that follow one position.
/// For 2 0 3 1 the digits are 2 0 1 0, and the rank is 2·3! + 0·2! + 1·1! = 13.
using Rank = std::uint64_t;

/// The most items whose rank fits 64 bits.
inline constexpr unsigned max_ranked = 20;

constexpr Rank factorial(unsigned n) {
    Rank product = 1;
    for (; n > 1; --n) product *= n;
    return product;
}

/// `order` holds distinct numbers.
Rank rank_of(std::span<const Tile> order);

/// Fills `order` with the order of 0, 1, 2 … that has this rank.
void unrank(Rank rank, std::span<Tile> order);

/// Whether the order with this rank takes an odd number of swaps to sort.
bool is_odd(Rank rank);

/// Ranks 2h and 2h + 1 differ by a swap of the last two items, so the parity tells them apart.
/// This is what lets a table store half of the ranks.
inline Rank unhalve(Rank half, bool odd) {
    return 2 * half + (is_odd(2 * half) == odd ? 0 : 1);
}

/// The rank of a board's cells, the blank as the highest number. Throws past `max_ranked` cells.
Rank board_rank(const Board& board);

/// The inverse of `board_rank`. Throws if no board has the rank.
Board board_with_rank(Rank rank, Shape shape);

}  // namespace slidetb::core
