#include "query/solve/answers.hpp"
#include "query/solve/fast.hpp"
#include "query/text/move_text.hpp"

namespace slidetb::core {
namespace {

Solution solution_of(const Search& search, const Found& found, Method method) {
    Solution solution{{}, {}, method, found.nodes.expanded, found.nodes.generated};
    solution.metric = search.metric();
    if (!found.path) {
        solution.status = Status::gave_up;
        search.give_up(solution);
        return solution;
    }
    solution.moves = letters_of(search.puzzle().map().from_frame(*found.path));
    solution.length = length_of(solution.metric, solution.moves);
    solution.lower_bound = found.lower_bound;
    return solution;
}

Solution walk(const Puzzle& puzzle, const Board& board) {
    Solution solution;
    Walker walker(puzzle);
    walker.answer(walker.look_up(board.tiles()), solution);
    return solution;
}

}  // namespace

Solution solve(Search& search, const Board& board) {
    const Puzzle& puzzle = search.puzzle();
    if (!puzzle.solvable(board)) return {{Status::unsolvable}};
    if (search.settings().method == Method::fast) {
        return solve_fast(search, board, search.deadline(), {});
    }
    const Method method = search.method();
    if (method == Method::table && puzzle.tables().moves && !search.settings().order) {
        return walk(puzzle, board);
    }
    return solution_of(search, search.shortest(puzzle.map().to_frame(board.tiles())), method);
}

Solution solve_fast(Search& search, const Board& board, Deadline& deadline,
                    const std::optional<Path>& known) {
    const Puzzle& puzzle = search.puzzle();
    if (puzzle.tables().moves) return walk(puzzle, board);
    const GoalMap& map = puzzle.map();
    const std::optional<Path> framed =
        known ? std::optional(map.moves_to_frame(*known)) : std::nullopt;
    return solution_of(search, best_in_time(search, map.to_frame(board.tiles()), deadline, framed),
                       Method::fast);
}

Solution improve(Search& search, const Board& board, std::string_view moves) {
    const Notation notation = search.settings().notation;
    const Replay played = replay(board, moves, notation, search.metric());
    const Board& goal = search.puzzle().goal();
    if (played.reaches(goal)) return solve_fast(search, board, search.deadline(), played.path);
    throw failure(Code::invalid,
                  replay(board, moves, other(notation), search.metric()).reaches(goal)
                      ? Remedy::other_notation
                      : Remedy::none,
                  "the moves to improve do not solve the board",
                  played.legal ? "" : concat(": move ", played.length, " is illegal"));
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
