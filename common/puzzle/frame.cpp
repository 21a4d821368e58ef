#include "common/puzzle/frame.hpp"

#include <utility>

namespace slidetb::core {

Symmetry framing(Shape shape, Cell blank) {
    return *std::ranges::min_element(all_symmetries, {}, [&](Symmetry symmetry) {
        return std::pair(symmetry(shape).columns, symmetry(shape, blank));
    });
}

Frame Frame::of(Shape shape, Cell blank, Metric metric) {
    const Symmetry symmetry = framing(shape, blank);
    return {symmetry(shape), symmetry(shape, blank), metric};
}

std::optional<Symmetry> Frame::mirror() const {
    for (auto symmetry = all_symmetries.rbegin(); symmetry + 1 != all_symmetries.rend();
         ++symmetry) {
        if ((*symmetry)(shape) == shape && (*symmetry)(shape, blank) == blank) return *symmetry;
    }
    return std::nullopt;
}

Board Frame::goal() const {
    Board board;
    board.assign(shape, [&](Cell cell) { return goal_tile(cell); });
    return board;
}

bool Frame::solvable(const Board& board) const {
    // Each move is a swap, and takes the blank to the other colour. A cycle of n cells is n − 1
    // swaps.
    std::array<bool, Shape::max_cells> met{};
    bool odd = false;
    for (Cell start = 0; start < shape.cells(); ++start) {
        if (met[start]) continue;
        for (Cell cell = goal_cell(board[start]); cell != start; cell = goal_cell(board[cell])) {
            met[cell] = true;
            odd = !odd;
        }
    }
    return odd == odd_distance(board.blank());
}

std::vector<Frame> frames_of(Shape shape, Metric metric) {
    std::vector<Frame> frames;
    for (Cell blank = 0; blank < shape.cells(); ++blank) {
        const Frame frame = Frame::of(shape, blank, metric);
        if (std::ranges::find(frames, frame) == frames.end()) frames.push_back(frame);
    }
    return frames;
}

}  // namespace slidetb::core
