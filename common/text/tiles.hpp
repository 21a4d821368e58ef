#pragma once

#include <string>

#include "common/puzzle/board.hpp"
#include "common/text/written_cells.hpp"

// Which tile each cell of a text is. When each tile is there once, the one other cell is the blank.

namespace slidetb::core {

/// Returns false unless the cells, which are as many as the shape has, make a board.
bool read_tiles(std::span<const std::string_view> cells, Shape shape, Board& board);

/// For cells that make no board: a goal with free cells, or else with alike tiles, if they are one.
std::optional<Goal> read_looser_goal(std::span<const std::string_view> cells, Shape shape);

/// The same as `read_tiles`, but numbers may repeat.
std::optional<Board> read_any_tiles(std::span<const std::string_view> cells, Shape shape);

/// What is repeated or missing, for a board of so many cells. Empty if nothing is.
std::string tile_fault(std::span<const std::string_view> cells, std::size_t board_cells);

/// Whether nearly all of them are different tiles of a board of about their number.
bool is_near_board(std::span<const WrittenCell> cells);

}  // namespace slidetb::core
