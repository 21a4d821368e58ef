#pragma once

#include "query/cli/options.hpp"
#include "query/console/console.hpp"
#include "query/console/output.hpp"
#include "query/solver.hpp"
#include "query/text/sink.hpp"

namespace slidetb::cli {

/// What a command works with.
class Context {
public:
    Context(const Options& given, Console& errors, Output& answers);

    core::Reading reading() const;

    /// BOARD, and --size. Each throws if there is none.
    core::Board board() const;
    core::Shape size() const;

    /// For a command that takes no BOARD.
    void refuse_words() const;

    core::Solver solver(core::Shape shape) { return {engine, goal_board(options.goal(), shape)}; }

    /// What the options ask for. At a terminal, a search of over a second shows its progress.
    core::Request request(const core::Solver& solver);

    /// For a search that is slow, or gave up: the table that would help, if any.
    std::optional<std::string> advice(const core::Solver& solver) const;

    /// Says so at a terminal, with the named goals that the board can reach.
    void explain_unsolvable(const core::Board& board, const core::Board& goal);

    /// A message that keeps its place among the answers.
    void say(std::string_view message);

    const Options& options;
    Console& console;
    Output& out;
    core::Engine engine;

    /// Set to end the searches that are running.
    std::atomic<bool> abandoned = false;

private:
    void report(const core::Solver& solver, unsigned bound, core::Seconds spent);

    std::atomic<bool> advised_ = false;
    std::atomic<std::chrono::steady_clock::time_point> next_report_{};
    bool explained_ = false;
};

}  // namespace slidetb::cli
