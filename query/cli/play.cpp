// The commands for someone in the middle of a puzzle: hint and check.

#include "query/cli/commands.hpp"

namespace slidetb::cli {

using namespace core;

namespace {

/// The board must be solvable.
unsigned distance(Context& context, const Solver& solver, const Board& board) try {
    Solution solution;
    solver.solve(board.tiles(), context.request(solver), solution);
    context.console.show({});
    return solution.moves.size();
} catch (const Error& error) {
    if (error.fault() != Fault::gave_up) throw;
    context.console.show({});
    context.out.line("gave up");
    const std::optional<std::string> advice = context.advice(solver);
    throw Error(Fault::gave_up, error.what(), advice ? "; " + *advice : "");
}

/// Plays the letters, or the opposite of each. Returns the step, from 1, that cannot be made.
std::optional<std::size_t> replay(Board& board, std::string_view letters, bool reversed) {
    for (std::size_t i = 0; i < letters.size(); ++i) {
        const std::optional<Move> move = move_named(letters[i]);
        if (!move || !board.play(reversed ? opposite(*move) : *move)) return i + 1;
    }
    return std::nullopt;
}

std::string verdict(Context& context, const Solver& solver, const Board& start) {
    std::string letters;
    for (const char letter : context.options.moves) {
        if (std::isspace(letter & 0xFF) != 0 || letter == ',') continue;
        letters += static_cast<char>(std::tolower(letter & 0xFF));
    }
    if (letters == "unsolvable") return solvable(start, solver.goal()) ? "unsolved" : "optimal";

    Board end = start;
    const std::optional<std::size_t> illegal = replay(end, letters, false);
    if (!illegal && end == solver.goal()) {
        const std::size_t excess = letters.size() - distance(context, solver, start);
        return excess == 0 ? "optimal" : concat("suboptimal ", excess);
    }
    if (end = start; !replay(end, letters, true) && end == solver.goal()) {
        context.say(
            "these letters would solve it if they said where the tiles go; slidetb's say "
            "where the blank goes");
    }
    return illegal ? concat("illegal ", *illegal) : "unsolved";
}

}  // namespace

Status hint(Context& context) {
    const Board board = context.board();
    const Solver solver = context.solver(board.shape());
    if (!solvable(board, solver.goal())) {
        context.out.line("unsolvable");
        context.explain_unsolvable(board, solver.goal());
        return Status::ok;
    }
    std::multimap<unsigned, std::string> by_moves_left;
    for (const Move move : all_moves) {
        Board next = board;
        if (!next.play(move)) continue;
        const unsigned left = distance(context, solver, next);
        by_moves_left.emplace(left, concat(letter(move), ' ', +next[board.blank()], ' ', left));
    }
    for (const auto& [left, line] : by_moves_left) context.out.line(line);
    return Status::ok;
}

Status check(Context& context) {
    const Board board = context.board();
    const std::string found = verdict(context, context.solver(board.shape()), board);
    context.out.line(found);
    return found == "optimal" ? Status::ok : Status::rejected;
}

}  // namespace slidetb::cli
