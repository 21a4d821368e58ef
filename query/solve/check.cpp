#include "query/solve/answers.hpp"
#include "query/text/move_text.hpp"

namespace slidetb::core {
namespace {

Grade grade_solution(Search& search, const Board& board, unsigned length) {
    Grade grade{.verdict = Verdict::valid, .length = length};
    if (search.settings().accept == Accept::valid) return grade;
    if (length >= 2 && search.method() == Method::table && search.puzzle().tables().moves) {
        const MoveTable& table = search.puzzle().move_table();
        grade.shortest = table.distance(Walker(search.puzzle()).look_up(board.tiles()).entry);
    } else {
        // The answer itself shows that there is one of its own length.
        const Board framed = search.puzzle().map().to_frame(board.tiles());
        grade.shortest = length < 2 ? length : search.distance(framed, {0, length});
    }
    if (!grade.shortest) {
        grade.verdict = Verdict::gave_up;
        search.give_up(grade);
    } else {
        grade.verdict = *grade.shortest == length ? Verdict::optimal : Verdict::suboptimal;
    }
    return grade;
}

}  // namespace

Grade check(Search& search, const Board& board, std::string_view answer) {
    const Puzzle& puzzle = search.puzzle();
    if (claims_unsolvable(answer)) {
        if (puzzle.solvable(board)) {
            return {Verdict::unsolved};
        }
        return {search.settings().accept == Accept::valid ? Verdict::valid : Verdict::optimal};
    }
    const Notation notation = search.settings().notation;
    const Replay played = replay(board, answer, notation, search.metric());
    if (played.reaches(puzzle.goal())) return grade_solution(search, board, played.length);

    Grade grade{played.legal ? Verdict::unsolved : Verdict::illegal};
    (played.legal ? grade.length : grade.step) = played.length;
    if (replay(board, answer, other(notation), search.metric()).reaches(puzzle.goal())) {
        grade.remedy = Remedy::other_notation;
    }
    return grade;
}

}  // namespace slidetb::core
