#include "query/io/move_text.hpp"
#include "query/solver/batch.hpp"

namespace slidetb {
namespace core {
namespace {

Grade grade_solution(Task& task, const Board& board, unsigned length) {
    Grade grade{.verdict = Verdict::valid, .length = length};
    if (task.settings().accept == Accept::valid) return grade;
    // The answer itself shows that there is one of its own length.
    grade.shortest = task.distance(board, {0, length});
    if (!grade.shortest) {
        grade.verdict = Verdict::gave_up;
        task.give_up(grade);
    } else {
        grade.verdict = *grade.shortest == length ? Verdict::optimal : Verdict::suboptimal;
    }
    return grade;
}

/// Throws if the answer cannot be read.
Grade check(Task& task, const Board& board, std::string_view answer) {
    if (claims_unsolvable(answer)) {
        if (task.goal().solvable(board)) return {Verdict::unsolved};
        return {task.settings().accept == Accept::valid ? Verdict::valid : Verdict::optimal};
    }
    const Colouring& goal = task.goal().goal();
    const Notation notation = task.settings().notation;
    const Replay played = replay(board, answer, notation, task.metric());
    if (played.reaches(goal)) return grade_solution(task, board, played.length);

    Grade grade{played.legal ? Verdict::unsolved : Verdict::illegal};
    (played.legal ? grade.length : grade.step) = played.length;
    if (replay(board, answer, other(notation), task.metric()).reaches(goal)) {
        grade.remedy = Remedy::other_notation;
    }
    return grade;
}

}  // namespace
}  // namespace core

Grade Solver::check(BoardView board, std::string_view answer) const {
    core::require_exact(state_->settings, "grading");
    return with_task(*state_, {board}, [&](core::Task& task, const core::Board& checked) {
        return core::check(task, checked, answer);
    });
}

void Solver::check_each(std::span<const Problem> problems, const Visit<Grade>& visit) const {
    core::require_exact(state_->settings, "grading");
    const auto check = [](core::Task& task, const core::Board& board, const Problem& problem) {
        return core::check(task, board, problem.answer);
    };
    core::Batch(*state_, problems, visit, check).run();
}

}  // namespace slidetb
