#pragma once

#include "common/puzzle/colouring.hpp"
#include "common/puzzle/frame.hpp"
#include "common/puzzle/packed_moves.hpp"

namespace slidetb::core {

/// Carries boards into the frame of their goal, by turning them over and naming each tile for its
/// colour, and carries boards and moves back. Colours are numbered as they first appear, so goals
/// that differ only by symmetry and renaming have the same target.
class GoalMap {
public:
    explicit GoalMap(const Colouring& goal, Metric metric = Metric::stm);

    const Colouring& goal() const { return goal_; }
    const Frame& frame() const { return frame_; }
    /// The goal in the frame. That of an ordinary one is the frame's own.
    Colouring target() const;

    /// Where one of the frame's cells is on the user's board.
    Cell user_cell(Cell cell) const { return old_cell_[cell]; }

    /// `tiles` must be those of one of the goal's boards.
    Board to_frame(std::span<const Tile> tiles) const;
    /// A Path or a MoveOrder.
    template <class Moves>
    Moves moves_to_frame(Moves moves) const {
        for (Move& move : moves) move = symmetry_(move);
        return moves;
    }

    /// The tiles of one colour come in any order.
    Board from_frame(const Board& framed) const;
    Path from_frame(Path path) const;
    /// Spelt in `room`.
    std::string_view from_frame(const PackedMoves& moves, PackedMoves::Letters& room) const {
        return moves.spell(symmetry_, room);
    }

private:
    Colouring goal_;
    Symmetry symmetry_;
    Frame frame_;
    Tile blank_colour_ = 0;
    std::array<std::uint8_t, Shape::max_cells> old_cell_{};  // by the frame's cell
    Colouring::ByTile new_name_{};                           // by the user's tile
    // The example's cells, in a list for each new name.
    std::array<std::uint8_t, Shape::max_cells> first_named_{};
    std::array<std::uint8_t, Shape::max_cells> next_alike_{};
};

}  // namespace slidetb::core
