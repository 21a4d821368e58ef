#include "common/index/colour_index.hpp"

namespace slidetb::core {

GoalColours GoalColours::of(const Colouring& target) {
    GoalColours goal{target.shape(), {}, target.colour(0)};
    std::ranges::copy(target.example().tiles(), goal.cells.begin());
    return goal;
}

Colouring GoalColours::colouring() const {
    return {Board::with_alike({shape, std::span(cells).first(shape.cells())}), blank};
}

ColourIndex::ColourIndex(const GoalColours& goal)
    : cells_(goal.shape.cells()), width_(std::ranges::max(goal.cells) + 2U) {
    std::vector<Left> bases(width_);
    for (unsigned colour = 1; colour + 1 < width_; ++colour) {
        units_[colour] = all_ + 1;
        bases[colour] = static_cast<Left>(std::ranges::count(goal.cells, colour)) + 1;
        all_ = units_[colour] * bases[colour] - 1;
    }
    orders_.assign(all_ + 1, 1);
    before_.resize(orders_.size() * width_);
    for (Left left = 1; left <= all_; ++left) {
        std::uint32_t sum = 0;
        for (unsigned colour = 1; colour + 1 < width_; ++colour) {
            if (left / units_[colour] % bases[colour] > 0) sum += orders_[left - units_[colour]];
            before_[left * width_ + colour + 1] = sum;
        }
        orders_[left] = sum;
    }
}

Board ColourIndex::board(Shape shape, std::uint64_t entry) const {
    auto rank = static_cast<std::uint32_t>(entry / cells_);
    Left left = all_;
    Board board;
    board.assign(shape, [&](Cell cell) {
        if (cell == entry % cells_) return Tile{0};
        Tile colour = 1;
        while (before(left, colour + 1U) <= rank) ++colour;
        rank -= before(left, colour);
        left = without(left, colour);
        return colour;
    });
    return board;
}

}  // namespace slidetb::core
