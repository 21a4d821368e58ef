#include "query/io/answer_text.hpp"
#include "query/solver/batch.hpp"

namespace slidetb {
namespace core {
namespace {

/// The grade, but `valid` for any solution. Throws if the answer cannot be read.
Grade replayed(const Settings& settings, const GoalTables& tables, const Board& board,
               std::string_view answer) {
    const std::optional<Replay> moves =
        read_answer(board, answer, settings.notation, settings.metric);
    if (!moves) {
        if (tables.solvable(board)) return {Verdict::unsolved};
        return {settings.accept == Accept::valid ? Verdict::valid : Verdict::optimal};
    }
    const Colouring& goal = tables.goal();
    const Replay& played = *moves;
    if (played.reaches(goal)) return {Verdict::valid, played.length};

    Grade grade{played.legal ? Verdict::unsolved : Verdict::illegal};
    (played.legal ? grade.length : grade.step) = played.length;
    if (solves_in(other(settings.notation), board, goal, answer, settings.metric)) {
        grade.remedy = Remedy::other_notation;
    }
    return grade;
}

bool needs_shortest(const Settings& settings, const Grade& grade) {
    return grade.verdict == Verdict::valid && settings.accept == Accept::optimal;
}

void compare(Grade& grade, unsigned shortest) {
    grade.shortest = shortest;
    grade.verdict = grade.length == shortest ? Verdict::optimal : Verdict::suboptimal;
}

struct Checking {
    using Result = Grade;

    template <class Visit>
    static void look_up(const Settings& settings, Lot& lot, Visit visit) {
        const Walk<NoMoves>* walk = lot.walk<NoMoves>();
        for (std::size_t i = 0; i < lot.size(); ++i) {
            const Problem& problem = lot.problem(i);
            Grade grade;
            refusing_into(grade, [&] {
                grade = replayed(settings, lot.goal(), lot.goal().goal().checked(problem.board),
                                 problem.answer);
            });
            if (needs_shortest(settings, grade)) compare(grade, walk->length);
            if (lot.ranked(i).solvable) ++walk;
            visit(i, grade);
        }
    }

    static Grade search(Task& task, const Board& board, const Problem& problem) {
        Grade grade = replayed(task.settings(), task.goal(), board, problem.answer);
        if (!needs_shortest(task.settings(), grade)) return grade;
        // The answer itself shows that there is one of its own length.
        if (const auto shortest = task.distance(board, {0, grade.length.value_or(0)})) {
            compare(grade, *shortest);
        } else {
            grade.verdict = Verdict::gave_up;
            task.give_up(grade);
        }
        return grade;
    }
};

}  // namespace
}  // namespace core

Grade Solver::check(BoardView board, std::string_view answer) const {
    core::require_exact(state_->settings, "grading");
    Grade grade = core::answer<core::Checking>(*state_, {*state_, {board, nullptr, answer}});
    if (grade.verdict == Verdict::invalid) grade.throw_if_refused();
    return grade;
}

void Solver::check_each(std::span<const Problem> problems, const Visit<Grade>& visit) const {
    core::require_exact(state_->settings, "grading");
    core::Batch<core::Checking>(*state_, problems, visit).run();
}

}  // namespace slidetb
