#include "query/io/reader/sink.hpp"

#include "common/puzzle/goal.hpp"
#include "common/text/characters.hpp"
#include "common/text/formatted.hpp"

namespace slidetb::core {

namespace {

/// Why a board cannot have this goal, if it cannot.
std::string mismatch(BoardView board, const Goal& goal) try {
    if (shape_of(goal) == board.shape && std::holds_alternative<slidetb::Board>(goal) &&
        !has_alike_tiles(goal) && is_arrangement(board.cells)) {
        return {};  // as nearly all are
    }
    colouring_of(goal, board.shape).checked(board);
    return {};
} catch (const Error& error) {
    return error.what();
}

}  // namespace

void Sink::parsed(std::uint64_t line, const ParsedBoard& parsed, Role role) {
    tally.near_cells += parsed.near_cells;
    if (parsed.valid()) return take({Record::Kind::board, line, parsed.board}, role);
    if (parsed.looser && parsed.near_cells == 0 && (role != Role::none || goals_ != Goals::none)) {
        tally.near_cells += shape_of(*parsed.looser).value_or(Shape{}).cells();
    }
    take({Record::Kind::invalid, line, {}, {}, parsed.fault, parsed.remedy}, role, parsed.looser);
}

bool Sink::pair(std::uint64_t line, ParsedBoard start, const std::optional<Goal>& goal) {
    if (goal && has_alike_tiles(*goal)) start.allow_alike();
    if (!goal || !start.valid()) return false;
    if (const std::string cause = mismatch(start.board, *goal); !cause.empty()) {
        tally.near_cells += std::uint64_t{2} * start.board.shape().cells();
        invalid(line, cause);
    } else {
        board(line, start.board, &*goal);
    }
    return true;
}

void Sink::invalid(std::uint64_t line, std::string_view cause, Remedy remedy) {
    take({Record::Kind::invalid, line, {}, {}, cause, remedy}, Role::none);
}

void Sink::too_long(std::uint64_t line) {
    invalid(line, TextLine::too_long);
}

void Sink::goal(std::uint64_t line, std::optional<NamedGoal> named) {
    ++tally.records;
    tally.first_role = tally.first_role.value_or(Role::goal);
    take_goal({line, named, {}});
}

void Sink::fault(std::uint64_t line, std::string_view cause, Remedy remedy) {
    ++tally.problems;
    visit_({Record::Kind::fault, line, {}, {}, cause, remedy});
}

void Sink::note(std::uint64_t line, std::string_view text, Remedy remedy) {
    visit_({Record::Kind::note, line, {}, {}, text, remedy});
}

void Sink::skip_title(std::uint64_t line, std::string_view text) {
    if (!title_) title_ = {line, {}, excerpt(trimmed(text))};
    if (tally.records > 0) note_title();
}

bool Sink::skips_above(std::uint64_t first, const TextLine& line) {
    if (line.number < first && line.starts && !trimmed(line.text).empty()) {
        skip_title(line.number, line.text);
    }
    return line.number < first;
}

bool Sink::name_if_board(std::uint64_t line, const Field& field) {
    if (!holds_whole_boards(field.text)) return false;
    note(line,
         excerpt(field.name) + " holds a board, which is not answered, and is not read as a goal");
    return true;
}

void Sink::note_title() {
    if (title_ && !std::exchange(title_noted_, true)) {
        note(title_->line, "skipped as a title or a header");
    }
}

void Sink::note_goal_name(std::uint64_t line, std::string_view name, bool overridden) {
    if (std::exchange(goal_noted_, true)) return;
    note(line, excerpt(name) + (overridden ? " names a goal, but the one that you gave overrides it"
                                           : " is read as the goal"));
}

Sink::Held Sink::hold(const Record& record, const std::optional<Goal>& looser) const {
    const auto board = record.kind == Record::Kind::board
                           ? std::optional<Goal>(copy_of(record.board))
                           : std::nullopt;
    return {record.line,   board,  std::string(record.message),
            record.remedy, looser, std::string(plain_.id)};
}

void Sink::take(const Record& record, Role role, const std::optional<Goal>& looser) {
    note_title();
    ++tally.records;
    tally.problems += record.kind == Record::Kind::board ? 0 : 1;
    tally.good_cells += record.board.cells.size() * (record.goal != nullptr ? 2 : 1);
    tally.first_role = tally.first_role.value_or(role);

    if (role == Role::goal || (goals_ == Goals::alternate && start_)) {
        return take_goal(hold(record, looser));
    }
    if (record.goal != nullptr || goals_ == Goals::none || goals_ == Goals::in_record) {
        if (pairs_) {
            pairs_->see(record.goal == nullptr && role == Role::none ? record.board : BoardView{});
        }
        Record named = record;
        named.id = plain_.id;
        return visit_(named);
    }
    deliver_start_alone();
    start_ = hold(record, looser);
    if (goals_ != Goals::before || !goal_) return;
    deliver(*std::exchange(start_, std::nullopt), *goal_);
    goal_used_ = true;
}

void Sink::take_goal(Held goal) {
    tally.names_goals = true;
    if (start_) return deliver(*std::exchange(start_, std::nullopt), goal);
    if (goals_ != Goals::before || !goal_used_) {
        const std::uint64_t line = goal_used_ ? goal.line : goal_->line;
        visit_({Record::Kind::invalid, line, {}, {}, "this goal has no board to go with"});
    }
    if (goals_ != Goals::before) return;
    goal_ = std::move(goal);
    goal_used_ = false;
}

void Sink::deliver(Held start, Held goal) {
    const auto loosen = [](Held& held) {
        held.board = held.looser;
        held.fault.clear();
    };
    const auto refuse = [&](std::uint64_t line, std::string_view cause, Remedy remedy) {
        visit_({Record::Kind::invalid, line, {}, {}, cause, remedy, start.id});
    };
    if (goal.looser) loosen(goal);
    if (start.looser && has_alike_tiles(*start.looser) && goal.board &&
        has_alike_tiles(*goal.board)) {
        loosen(start);
    }
    const Held& bad = start.fault.empty() ? goal : start;
    if (!bad.fault.empty() || !start.board) return refuse(bad.line, bad.fault, bad.remedy);
    const auto& board = std::get<slidetb::Board>(*start.board);
    const Goal* const own = goal.board ? &*goal.board : nullptr;
    const std::string cause = own != nullptr ? mismatch(board, *own) : "";
    if (!cause.empty()) return refuse(start.line, cause, Remedy::none);
    visit_({.line = start.line, .board = board, .goal = own, .id = start.id});
}

void Sink::deliver_start_alone() {
    if (!start_) return;
    const Held start = *std::exchange(start_, std::nullopt);
    deliver(start, {start.line, {}, "this board has no goal to pair with"});
}

void Sink::finish() {
    deliver_start_alone();
    if (!goal_used_) take_goal({});
    if (tally.records == 0 && title_) {
        title_noted_ = true;
        invalid(title_->line,
                "there is no board, such as 1 2 3/4 0 6/7 5 8, but only words: " + title_->fault);
        deliver_start_alone();
    }
    if (pairs_ && !tally.count && pairs_->are_pairs(tally.records)) {
        note(1, "each board was answered by itself, but they look like starts and their goals",
             Remedy::use_pairs);
    }
}

}  // namespace slidetb::core
