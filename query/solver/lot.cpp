#include "query/solver/lot.hpp"

#include "common/system/avx2.hpp"

namespace slidetb::core {

void Lot::take(const Posed& first, std::span<const Problem> problems) {
    goal_ = &first.goal;
    problems = problems.first(std::min(problems.size(), Walker::lot));
    if (ranked_.size() < problems.size()) ranked_.resize(problems.size());

    const Shape shape = first.problem.board.shape;
    const auto rank_while_alike = [&, &ranker = goal_->ranker(), &walker = goal_->walker(),
                                   own = first.problem.goal, ranked = ranked_.data()] {
        std::size_t count = 0;
        for (const auto& [board, goal, answer] : problems) {
            if (board.shape != shape || board.cells.size() != shape.cells() || goal != own) break;
            ranked[count] = ranker.rank(board.cells.data());
            if (!ranked[count].is_board) break;
            walker.prefetch(ranked[count++].entry);
        }
        return count;
    };
    problems_ = problems.first(with_avx2(rank_while_alike));  // ranking is mostly shifts
    if (problems_.empty()) first.board();                     // which says what is wrong
}

}  // namespace slidetb::core
