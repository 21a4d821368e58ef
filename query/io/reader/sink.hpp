#pragma once

#include "common/text/parse_board.hpp"
#include "query/io/reader/layout.hpp"
#include "query/io/reader/names.hpp"
#include "query/io/reader/pair_watch.hpp"

namespace slidetb::core {

/// How well a layout has fitted the text so far.
struct Tally {
    std::uint64_t records = 0;   // boards, good or bad, and goals
    std::uint64_t problems = 0;  // bad ones, and faults
    std::uint64_t good_cells = 0;
    std::uint64_t near_cells = 0;  // of boards that have only a slip or two
    std::uint64_t doubtful = 0;    // good boards that could be something else
    std::uint64_t typical = 0;     // good boards that are lines among lines, or grids among grids
    std::optional<Role> first_role;
    bool names_goals = false;
    std::optional<unsigned> count;  // that the text gives

    bool counts_pairs() const {
        return count > 0U && records == std::uint64_t{2} * count.value_or(0) && !names_goals;
    }

    /// A slip does not cost a layout much, or another would win that reads only part of the board.
    std::uint64_t score() const { return 5 * good_cells + 4 * near_cells; }
};

/// Gives each board its goal, and hands the records to the caller.
class Sink {
public:
    explicit Sink(std::function<void(const Record&)> visit = [](const Record&) {})
        : visit_(std::move(visit)) {}

    void set_goals(Goals goals) { goals_ = goals; }
    /// For boards that have no names: it notes if they look like starts and their goals.
    void watch_for_pairs() { pairs_.emplace(); }

    /// The id is for the record that is being read.
    void set_id(std::string_view id) { plain_.id = id; }

    /// Kept short, since a large batch comes this way millions of times.
    void board(std::uint64_t line, BoardView board, const Goal* goal = nullptr) {
        if (goals_ != Goals::none || tally.records == 0 || (pairs_ && pairs_->is_looking())) {
            return take({Record::Kind::board, line, board, goal}, Role::none);
        }
        ++tally.records;
        tally.good_cells += board.cells.size() * (goal != nullptr ? 2 : 1);
        plain_.line = line;
        plain_.board = board;
        plain_.goal = goal;
        visit_(plain_);
    }
    void parsed(std::uint64_t line, const ParsedBoard& parsed, Role role = Role::none);
    /// A board with its own goal. Returns false, and takes nothing, unless both are sound.
    bool pair(std::uint64_t line, ParsedBoard start, const std::optional<Goal>& goal);
    /// Something that stands where a board should.
    void invalid(std::uint64_t line, std::string_view cause, Remedy remedy = Remedy::none);
    void too_long(std::uint64_t line);
    /// A goal that is given by its name, or that the caller's overrides.
    void goal(std::uint64_t line, std::optional<NamedGoal> named);

    // None of these takes a board's place.
    void fault(std::uint64_t line, std::string_view cause, Remedy remedy = Remedy::none);
    void note(std::uint64_t line, std::string_view text, Remedy remedy = Remedy::none);
    /// The first is noted. If the text has nothing but titles, it is invalid.
    void skip_title(std::uint64_t line, std::string_view text);
    /// Returns whether the line is above that one, and so a title.
    bool skips_above(std::uint64_t first, const TextLine& line);
    /// For a field that is neither the board nor its goal. Returns whether it holds one.
    bool name_if_board(std::uint64_t line, const Field& field);
    /// Once, for a goal under another name than `goal`.
    void note_goal_name(std::uint64_t line, std::string_view name, bool overridden);

    /// The rest of the text is not read.
    void stop() { stopped_ = true; }
    bool stopped() const { return stopped_; }
    /// Whether a board is waiting for its goal.
    bool waiting() const { return start_.has_value(); }
    void finish();

    Tally tally;

private:
    /// A Record that outlives its text.
    struct Held {
        std::uint64_t line = 0;
        std::optional<Goal> board;  // nothing if it is invalid, or a goal that is overridden
        std::string fault;
        Remedy remedy = Remedy::none;
        std::optional<Goal> looser{};  // as in a ParsedBoard
        std::string id{};
    };

    Held hold(const Record& record, const std::optional<Goal>& looser) const;
    void take(const Record& record, Role role, const std::optional<Goal>& looser = {});
    void take_goal(Held goal);
    void deliver(Held start, Held goal);
    void deliver_start_alone();
    void note_title();

    std::function<void(const Record&)> visit_;
    Goals goals_ = Goals::none;
    std::optional<Held> start_;
    std::optional<Held> goal_;
    bool goal_used_ = true;
    std::optional<PairWatch> pairs_;
    std::optional<Held> title_;
    bool title_noted_ = false;
    bool goal_noted_ = false;
    bool stopped_ = false;
    Record plain_;  // kept, since clearing one takes as long as reading a small board
};

}  // namespace slidetb::core
