#include "query/search/fast/matching.hpp"

#include "common/puzzle/numberings.hpp"

namespace slidetb::core {
namespace {

/// Squared, since a few long ways cost more than many short ones.
int cost(Shape shape, Cell from, Cell to) {
    const int rows = static_cast<int>(shape.row(from)) - static_cast<int>(shape.row(to));
    const int columns = static_cast<int>(shape.column(from)) - static_cast<int>(shape.column(to));
    return rows * rows + columns * columns;
}

/// Lines are solved from the side opposite the blank's home, so that is far from the tiles that
/// matter.
Cell home_of_blank(const Colouring& goal) {
    const auto remoteness = [&](Cell home) {
        int sum = 0;
        for (Cell cell = 0; cell < goal.shape().cells(); ++cell) {
            if (!goal.blank_may_end_in(cell)) sum += cost(goal.shape(), cell, home);
        }
        return sum;
    };
    Cell best = goal.example().blank();
    for (Cell cell = 0; cell < goal.shape().cells(); ++cell) {
        if (goal.blank_may_end_in(cell) && remoteness(cell) > remoteness(best)) best = cell;
    }
    return best;
}

/// For each cell of the goal, where its tile is now.
class Sources {
public:
    Sources(const Board& board, const Colouring& goal, Cell blank_home)
        : goal_(goal), shape_(goal.shape()), blank_home_(blank_home), from_(shape_.cells()) {
        CellFlags taken;
        taken[from_[blank_home] = board.blank()] = true;
        for (Cell home = 0; home < shape_.cells(); ++home) {
            if (home == blank_home) continue;
            Cell& from = from_[home];
            while (taken[from] || goal.colour(board[from]) != goal.wanted(home)) ++from;
            taken[from] = true;
        }
    }

    void swap_while_it_pays() {
        for (bool swapped = true; std::exchange(swapped, false);) {
            for_each_pair([&](Cell a, Cell b, int added) {
                if (added >= 0) return;
                std::swap(from_[a], from_[b]);
                swapped = true;
            });
        }
    }

    /// Changes the parity, if any two tiles are alike.
    void make_cheapest_swap() {
        std::tuple<int, Cell, Cell> best{std::numeric_limits<int>::max(), 0, 0};
        for_each_pair([&](Cell a, Cell b, int added) { best = std::min(best, {added, a, b}); });
        std::swap(from_[std::get<1>(best)], from_[std::get<2>(best)]);
    }

    Board end_of(const Board& board) const {
        Board end;
        end.assign(shape_, [&](Cell home) { return board[from_[home]]; });
        return end;
    }

private:
    template <class Visit>
    void for_each_pair(Visit visit) {
        for (Cell a = 0; a < shape_.cells(); ++a) {
            for (Cell b = 0; b < a && a != blank_home_; ++b) {
                if (b == blank_home_ || goal_.wanted(a) != goal_.wanted(b)) continue;
                visit(a, b,
                      cost(shape_, from_[a], b) + cost(shape_, from_[b], a) -
                          cost(shape_, from_[a], a) - cost(shape_, from_[b], b));
            }
        }
    }

    const Colouring& goal_;
    Shape shape_;
    Cell blank_home_;
    std::vector<Cell> from_;
};

}  // namespace

Matching::Matching(const Board& coloured, const Colouring& colouring)
    : board(coloured), goal(colouring.example()) {
    if (colouring.is_ordinary()) return;
    board = numbered(coloured);
    Sources sources(coloured, colouring, home_of_blank(colouring));
    sources.swap_while_it_pays();
    if (!solvable(board, sources.end_of(board))) sources.make_cheapest_swap();
    goal = sources.end_of(board);
    // With no two tiles alike, the blank has to take its other cell.
    if (!solvable(board, goal)) {
        for_each_numbering(coloured, colouring, [&](const Board& end) { goal = end; });
    }

    const unsigned cells = board.shape().cells();
    for (Cell cell = 0; cell < cells; ++cell) {
        spare[cell] = 5 * colouring.count(colouring.wanted(cell)) > 3 * cells;
    }
}

}  // namespace slidetb::core
