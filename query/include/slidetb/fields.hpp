/// The fields of each result, which JSON, CSV, Python and JavaScript all take from here.
#pragma once

#include "slidetb/reader.hpp"

namespace slidetb {

/// Which forms have a field.
enum class Detail {
    plain,
    more,  ///< JSON and CSV only with statistics, or for a hint by the fast method
    all,   ///< only the bindings
};

struct Field {
    std::string_view name;
    bool applies = true;  ///< if not, its value means nothing
    Detail detail = Detail::plain;
};

// Each calls `visit(field, value)` for every field, in order. A value is a number, a truth, text, a
// named enumerator, Seconds, a board, a goal, or a vector of text or of things that have fields.

void for_each_field(const Solution& solution, auto visit) {
    const bool solved = solution.status == Status::solved;
    const bool searched =
        solution.status != Status::unsolvable && solution.status != Status::invalid;
    visit(Field{"status"}, solution.status);
    visit(Field{"length", solved}, solution.length);
    visit(Field{"moves", solved}, std::string_view(solution.moves));
    visit(Field{"method", searched}, solution.method);
    visit(Field{"expanded", searched}, solution.expanded);
    visit(Field{"generated", searched}, solution.generated);
    visit(Field{"optimal", solved}, solution.optimal());
    visit(Field{"lower_bound", searched}, solution.lower_bound);
    visit(Field{"error", solution.is_refused()}, std::string_view(solution.cause));
    visit(Field{"deepest", searched, Detail::more}, solution.deepest);
    visit(Field{"frontier", searched, Detail::more}, solution.frontier);
    visit(Field{"seconds", searched, Detail::more}, solution.seconds);
    visit(Field{"metric", true, Detail::all}, solution.metric);
}

void for_each_field(const HintedMove& move, auto visit) {
    visit(Field{"move"}, std::string_view(move.move));
    visit(Field{"tile"}, move.tile);
    visit(Field{"left"}, move.left);
    visit(Field{"optimal", true, Detail::more}, move.optimal);
}

void for_each_field(const Hint& hint, auto visit) {
    const bool solved = hint.status == Status::solved;
    visit(Field{"status"}, hint.status);
    visit(Field{"length", solved}, hint.length);
    visit(Field{"moves", solved}, hint.moves);
    visit(Field{"optimal", solved, Detail::more}, hint.optimal());
    visit(Field{"error", hint.is_refused()}, std::string_view(hint.cause));
    visit(Field{"lower_bound", solved || hint.status == Status::gave_up,
                solved ? Detail::more : Detail::plain},
          hint.lower_bound);
}

void for_each_field(const ReviewedMove& step, auto visit) {
    visit(Field{"move"}, std::string_view(step.move));
    visit(Field{"tile"}, step.tile);
    visit(Field{"left", step.left.has_value()}, step.left.value_or(0));
    visit(Field{"lost", step.lost.has_value()}, step.lost.value_or(0));
    visit(Field{"best", step.best.has_value()}, step.best.value_or(std::vector<std::string>()));
}

void for_each_field(const Review& review, auto visit) {
    const bool solvable = review.status != Status::unsolvable;
    visit(Field{"status"}, review.status);
    visit(Field{"length", solvable}, review.length);
    visit(Field{"shortest", review.shortest.has_value()}, review.shortest.value_or(0));
    visit(Field{"steps", solvable}, review.steps);
    visit(Field{"error", review.is_refused()}, std::string_view(review.cause));
    visit(Field{"lower_bound", solvable, review.is_refused() ? Detail::plain : Detail::all},
          review.lower_bound);
}

void for_each_field(const Grade& grade, auto visit) {
    visit(Field{"verdict"}, grade.verdict);
    visit(Field{"length", grade.length.has_value()}, grade.length.value_or(0));
    visit(Field{"shortest", grade.shortest.has_value()}, grade.shortest.value_or(0));
    visit(Field{"step", grade.step.has_value()}, grade.step.value_or(0));
    visit(Field{"error", !grade.cause.empty()}, std::string_view(grade.cause));
    visit(Field{"lower_bound", grade.verdict == Verdict::gave_up}, grade.lower_bound);
    visit(Field{"remedy", grade.remedy != Remedy::none, Detail::all}, grade.remedy);
}

void for_each_field(const Record& record, auto visit) {
    visit(Field{"kind"}, record.kind);
    visit(Field{"line"}, record.line);
    visit(Field{"board", record.kind == Record::Kind::board}, record.board);
    if (record.goal != nullptr && is_one_board(*record.goal)) {
        visit(Field{"goal"}, BoardView(board_of(*record.goal, record.board.shape)));
    } else {
        visit(Field{"goal", record.goal != nullptr},
              std::string_view(record.goal != nullptr ? goal_text(*record.goal) : ""));
    }
    visit(Field{"message", !record.message.empty()}, record.message);
    visit(Field{"remedy", record.remedy != Remedy::none}, record.remedy);
    visit(Field{"id", !record.id.empty()}, record.id);
}

void for_each_field(const Answer& answer, auto visit) {
    visit(Field{"line", answer.line > 0}, answer.line);
    visit(Field{"moves", answer.moves.has_value()}, std::string_view(answer.moves.value_or("")));
    visit(Field{"fault", !answer.fault.empty()}, std::string_view(answer.fault));
}

template <class Result>
concept HasFields = requires(const Result& result) {
    for_each_field(result, [](const Field&, const auto&) {});
};

}  // namespace slidetb
