// Every solvable board of a shape, in the move table's order.

#include "query/solver/lot.hpp"

namespace slidetb {
namespace {

template <class Visit>
void for_boards(const core::GoalTables& goal, std::uint64_t begin, std::uint64_t end, Visit visit) {
    const core::MoveIndex& index = goal.walker().table().index();
    Solution solution;
    solution.metric = goal.metric();
    std::vector<core::Walk<core::PackedMoves>> walks;
    for (end = std::min(end, index.size()); begin < end;) {
        walks.resize(
            static_cast<std::size_t>(std::min<std::uint64_t>(end - begin, core::Walker::lot)));
        for (auto& walk : walks) walk.from = index.entry(begin++);
        goal.walker().walk(std::span(walks));
        for (const auto& walk : walks) {
            set_solution(solution, goal.map(), walk);
            if (!visit(goal.map().from_frame(index.board(walk.from)), solution)) return;
        }
    }
}

std::string csv_rows(const core::GoalTables& goal, std::uint64_t begin, std::uint64_t end) {
    std::string rows;
    for_boards(goal, begin, end, [&](BoardView board, const Solution& solution) {
        rows.append(to_text(board)).append(1, ',').append(std::to_string(solution.length));
        rows.append(1, ',').append(core::first_move(solution.metric, solution.moves)) += '\n';
        return true;
    });
    return rows;
}

}  // namespace

void Solver::export_boards(Shape shape,
                           const std::function<bool(BoardView, const Solution&)>& visit) const {
    for_boards(state_->goal(shape), 0, UINT64_MAX, visit);
}

void Solver::export_csv(Shape shape, const std::function<void(std::string_view)>& write) const {
    // However many threads there are, no more than a few megabytes wait to be written.
    constexpr std::uint64_t part_rows = 2048;
    std::array<std::string, 64> parts;
    const core::GoalTables& goal = state_->goal(shape);
    const std::uint64_t boards = goal.walker().table().index().size();
    write("board,distance,move\n");
    for (std::uint64_t first = 0; first < boards; first += parts.size() * part_rows) {
        const auto fill = [&](std::size_t i) {
            parts[i] = csv_rows(goal, first + i * part_rows, first + (i + 1) * part_rows);
        };
        state_->workers.in_order(parts.size(), fill, [&](std::size_t i) { write(parts[i]); });
    }
}

}  // namespace slidetb
