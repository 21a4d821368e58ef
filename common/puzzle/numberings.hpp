#pragma once

#include <functional>

#include "common/puzzle/colouring.hpp"

// To meet a colouring is to reach one of several ordinary goals: one for each way to say which tile
// of a colour goes to which of its cells.
namespace slidetb::core {

/// Up to so many, each can be searched for.
inline constexpr double few_numberings = 1500;

/// How many different orders these tiles have, some of which may be alike.
double count_orders(std::span<const Tile> tiles);

/// How many ways there are, of either parity.
double count_numberings(const Colouring& goal);

/// The board with a number of its own for each tile.
Board numbered(const Board& board);

/// Visits the ordinary goals that `numbered(board)` can reach.
void for_each_numbering(const Board& board, const Colouring& goal,
                        const std::function<void(const Board&)>& visit);

/// Whether any moves lead from one of a goal's boards to the goal.
bool solvable(const Board& board, const Colouring& goal);

}  // namespace slidetb::core
