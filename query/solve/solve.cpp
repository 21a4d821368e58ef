#include "query/solve/answers.hpp"

namespace slidetb::core {

Solution solve(Search& search, const Board& board) {
    const Puzzle& puzzle = search.puzzle();
    const Board framed = puzzle.map().to_frame(board.tiles());
    Solution solution;
    if (!puzzle.frame().solvable(framed)) {
        solution.status = Status::unsolvable;
        return solution;
    }
    solution.method = search.method();
    if (solution.method == Method::table && puzzle.tables().moves && !search.settings().order) {
        Walker walker(puzzle);
        walker.answer(walker.look_up(board.tiles()), solution);
        return solution;
    }

    const Found found = search.shortest(framed);
    solution.expanded = found.nodes.expanded;
    solution.generated = found.nodes.generated;
    if (!found.path) {
        solution.status = Status::gave_up;
        search.give_up(solution);
        return solution;
    }
    solution.moves = letters_of(puzzle.map().from_frame(*found.path));
    solution.length = static_cast<unsigned>(solution.moves.size());
    solution.lower_bound = found.lower_bound;
    return solution;
}

Outcome solve_all(Search& search, const Board& board,
                  const std::function<bool(const Solution&)>& visit) {
    Solution solution = solve(search, board);
    if (solution.status != Status::solved) return solution;
    const GoalMap& map = search.puzzle().map();
    const bool whole =
        search.all(map.to_frame(board.tiles()), solution.length, [&](const Path& path) {
            solution.moves = letters_of(map.from_frame(path));
            return visit(solution);
        });
    if (!whole) {
        solution.status = Status::gave_up;
        search.give_up(solution);
    }
    return solution;
}

}  // namespace slidetb::core
