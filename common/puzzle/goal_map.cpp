#include "common/puzzle/goal_map.hpp"

#include <utility>

namespace slidetb::core {
namespace {

/// What the cells want after a symmetry, with the colours numbered as they first appear.
Colouring::ByTile wanted_after(Symmetry symmetry, const Colouring& goal) {
    const Shape image = symmetry(goal.shape());
    Colouring::ByTile numbers{};
    Colouring::ByTile wanted{};
    Tile highest = 0;
    for (Cell cell = 0; cell < image.cells(); ++cell) {
        const Tile colour = goal.wanted(symmetry.inverse()(image, cell));
        if (colour != 0 && numbers[colour] == 0) numbers[colour] = ++highest;
        wanted[cell] = numbers[colour];
    }
    return wanted;
}

/// For an ordinary goal, both rules choose the same, and the first is quicker.
Symmetry framing_of(const Colouring& goal) {
    if (goal.is_ordinary()) return framing(goal.shape(), goal.example().blank());
    return *std::ranges::min_element(all_symmetries, {}, [&](Symmetry symmetry) {
        return std::pair(symmetry(goal.shape()).columns, wanted_after(symmetry, goal));
    });
}

}  // namespace

GoalMap::GoalMap(const Colouring& goal, Metric metric)
    : goal_(goal), symmetry_(framing_of(goal)), frame_{symmetry_(goal.shape()), 0, metric} {
    const Colouring::ByTile wanted = wanted_after(symmetry_, goal);
    for (Cell cell = 0; cell < goal.shape().cells(); ++cell) {
        const Cell image = symmetry_(goal.shape(), cell);
        const Tile tile = goal.example()[cell];
        old_cell_[image] = static_cast<std::uint8_t>(cell);
        (tile == 0 ? blank_colour_ : new_name_[tile]) = wanted[image];
        next_alike_[cell] = std::exchange(first_named_[new_name_[tile]], old_cell_[image]);
    }
    // A blank that is free takes the last cell that it may, so that no colour appears any later.
    for (Cell cell = 0; cell < goal.shape().cells(); ++cell) {
        if (wanted[cell] == blank_colour_) frame_.blank = cell;
    }
}

Colouring GoalMap::target() const {
    Board example;
    example.assign(frame_.shape, [&](Cell cell) {
        const Tile tile = goal_.example()[old_cell_[cell]];
        return cell == frame_.blank ? Tile{0} : tile == 0 ? blank_colour_ : new_name_[tile];
    });
    return {example, blank_colour_};
}

Board GoalMap::to_frame(std::span<const Tile> tiles) const {
    Board framed;
    framed.assign(frame_.shape, [&](Cell cell) { return new_name_[tiles[old_cell_[cell]]]; });
    return framed;
}

Path GoalMap::from_frame(Path path) const {
    for (Move& move : path) move = symmetry_.inverse()(move);
    return path;
}

Board GoalMap::from_frame(const Board& framed) const {
    auto unused = first_named_;
    Board board;
    board.assign(goal_.shape(), [&](Cell cell) {
        std::uint8_t& home = unused[framed[symmetry_(goal_.shape(), cell)]];
        return goal_.example()[std::exchange(home, next_alike_[home])];
    });
    return board;
}

}  // namespace slidetb::core
