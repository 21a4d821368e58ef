#pragma once

#include <vector>

#include "common/puzzle/board.hpp"
#include "common/puzzle/packed_moves.hpp"
#include "common/puzzle/symmetry.hpp"

namespace slidetb::core {

/// The puzzle that tables and searches work on: a shape at least as tall as it is wide, whose goal
/// has the tiles in reading order around a blank that symmetry can move to no earlier cell.
/// Every goal is one of these in disguise (see GoalMap).
struct Frame {
    Shape shape;
    Cell blank = 0;
    Metric metric = Metric::stm;

    /// The frame of the goals that have their blank in this cell.
    static Frame of(Shape shape, Cell blank, Metric metric = Metric::stm);

    constexpr Tile goal_tile(Cell cell) const {
        return static_cast<Tile>(cell == blank ? 0 : cell < blank ? cell + 1 : cell);
    }
    constexpr Cell goal_cell(Tile tile) const {
        return tile == 0 ? blank : tile <= blank ? tile - 1U : tile;
    }
    Board goal() const;

    /// A symmetry that keeps the goal's blank in place, if there is one: for choice, one that
    /// transposes.
    std::optional<Symmetry> mirror() const;

    /// Whether solvable boards with the blank in this cell have their tiles in an odd order.
    /// A horizontal move keeps the order; a vertical one carries a tile past columns − 1 others.
    constexpr bool odd_at(Cell cell) const {
        return (shape.columns - 1) * (shape.row(cell) + shape.row(blank)) % 2 == 1;
    }
    bool solvable(const Board& board) const;

    /// Whether every solution of a board with the blank in this cell has an odd number of slides.
    constexpr bool odd_distance(Cell cell) const {
        return is_dark(shape, cell) != is_dark(shape, blank);
    }

    // NOLINTNEXTLINE(modernize-use-nullptr): it takes the comparison's own 0 for a pointer
    friend constexpr auto operator<=>(const Frame&, const Frame&) = default;
};

/// The frames that between them serve every goal of a shape.
std::vector<Frame> frames_of(Shape shape, Metric metric = Metric::stm);

/// Carries boards into the frame of their goal, by turning them over and renaming their tiles, and
/// carries boards and moves back.
class GoalMap {
public:
    explicit GoalMap(const Board& goal, Metric metric = Metric::stm);

    const Board& goal() const { return goal_; }
    const Frame& frame() const { return frame_; }

    /// Where one of the frame's cells is on the user's board.
    Cell user_cell(Cell cell) const { return old_cell_[cell]; }

    /// `tiles` must be those of a board of the goal's shape.
    Board to_frame(std::span<const Tile> tiles) const;

    /// A Path or a MoveOrder.
    template <class Moves>
    Moves moves_to_frame(Moves moves) const {
        for (Move& move : moves) move = symmetry_(move);
        return moves;
    }

    Board from_frame(const Board& framed) const;
    Path from_frame(Path path) const;
    void from_frame(PackedMoves& moves) const { moves.undo(symmetry_); }

private:
    Board goal_;
    Symmetry symmetry_;
    Frame frame_;
    std::array<std::uint8_t, Shape::max_cells> old_cell_{};  // by the frame's cell
    std::array<Tile, Shape::max_cells> new_name_{};          // by the user's tile
};

/// Both boards must have the same shape.
bool solvable(const Board& board, const Board& goal);

}  // namespace slidetb::core
