#pragma once

#include <set>

#include "query/cli/other_goals.hpp"
#include "query/cli/pending_boards.hpp"

namespace slidetb::cli {

/// A command that answers boards, from BOARD or from files. It gathers those that have arrived, and
/// has them answered together before it waits for more.
class BoardCommand {
public:
    /// With `holds_first`, the first board waits until it is known whether there is a second.
    explicit BoardCommand(Invocation& shared, bool holds_first = false)
        : invocation(shared), holds_first_(holds_first || shared.options.all) {}
    BoardCommand(const BoardCommand&) = delete;
    BoardCommand& operator=(const BoardCommand&) = delete;
    virtual ~BoardCommand() = default;

    Exit run();

protected:
    /// Prints an answer for each, in order, and calls `reach` before it.
    virtual void answer(std::span<Problem> problems) = 0;
    /// Prints the answer to something that is no board.
    virtual void answer_invalid(const std::string& cause, std::string_view id) = 0;
    virtual void finish() {}

    const Problem& reach(std::size_t index) {
        answered_ = index + 1;
        invocation.console.show({});
        return pending_.problems()[index];
    }

    /// As `reach`, for an exact answer. Returns false if `report` may have something to say of it.
    bool reach_quietly(std::size_t index) {
        answered_ = index + 1;
        return !other_goals_.is_watching() && !invocation.console.is_terminal();
    }

    /// Prints a result with `print`, and deals with its status.
    template <class Result, class Print>
    void report(std::size_t index, const Result& result, Print print) {
        const Problem& problem = reach(index);
        if (result.status > Status::unsolvable) other_goals_.see_unanswered();
        if (result.status == Status::gave_up) return report_giving_up(problem, result, print);
        print(problem.board, result);
        if (result.status == Status::invalid) return complain(result.cause, Exit::bad_input);
        if (result.status == Status::none) return raise(Exit::rejected);
        if (result.length > result.lower_bound) state_bound(result);
        if (other_goals_.is_watching()) {
            other_goals_.see(problem, result.status == Status::unsolvable);
        }
    }

    template <class Result, class Print>
    void report_giving_up(const Problem& problem, Result result, Print print) {
        result.cause = invocation.explain_giving_up(result.cause, result.remedy, problem);
        print(problem.board, result);
        complain(result.cause, Exit::gave_up);
    }

    bool has_one_board() const { return ended_ && records_ == 1; }

    /// The id of the board last reached.
    std::string_view id() const { return id_of(answered_ - 1); }
    /// A record's id, which may be empty, or nothing if its file has no ids.
    std::optional<std::string_view> id_if_file_has_ids(std::string_view id) const {
        const bool has_ids = !id.empty() || pending_.has_ids() || (reader_ && reader_->has_ids());
        return has_ids ? std::optional(id) : std::nullopt;
    }
    /// The id for a row of CSV, or nothing if there is no such column. Before the first row, it
    /// prints `header(ids)`.
    std::optional<std::string_view> start_row(std::string_view id,
                                              const std::function<std::string(bool)>& header);

    std::string_view id_of(std::size_t index) const { return pending_.id_of(index); }

    /// About the board last reached.
    void complain(std::string_view message, Exit exit) {
        complain(pending_.line_of(answered_ - 1), message, exit);
    }
    void complain(std::uint64_t line, std::string_view message, Exit exit);

    /// Where it takes a search, the next answer may be a long time coming.
    void flush_if_slow(BoardView board);
    void stop_if_interrupted(bool was_searched);
    void raise(Exit exit) { exit_ = std::max(exit_, exit); }

    Invocation& invocation;

private:
    void read_words(const std::string& words);
    void read_file(const std::string& path);
    void take(const Record& record);
    [[noreturn]] void refuse_second(const Record& record) const;
    void take_other(const Record& record);
    void drain();
    void state_bound(const Outcome& outcome);

    bool holds_first_;
    std::string file_;                   // empty for the command line
    std::optional<BoardReader> reader_;  // of that file
    Exit exit_ = Exit::ok;
    std::uint64_t records_ = 0;
    bool ended_ = false;
    bool interrupted_ = false;
    std::optional<bool> has_id_column_;  // once CSV has its header

    PendingBoards pending_;
    std::size_t answered_ = 0;

    OtherGoals other_goals_{invocation};
    std::set<Remedy> advised_;
};

}  // namespace slidetb::cli
