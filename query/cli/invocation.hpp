#pragma once

#include <atomic>

#include "common/terminal/output.hpp"
#include "query/cli/options.hpp"

namespace slidetb::cli {

/// What a command works with.
class Invocation {
public:
    Invocation(const Options& given, Console& errors, Output& answers);

    /// BOARD, and --size. Each throws if there is none.
    Board board() const;
    Shape size() const;

    /// For a command that takes no BOARD.
    void refuse_words() const;

    /// The goal of one board.
    const Goal& goal_of(const Problem& problem) const;

    /// Why a search gave up, and what to try instead.
    std::string explain_giving_up(std::string_view cause, Remedy remedy,
                                  const Problem& problem) const;

    /// At a terminal, shows how a draw of over a second is going.
    void count(std::uint64_t drawn, std::uint64_t wanted);

    /// A message that keeps its place among the answers.
    void say(std::string_view message);

    /// Says which files have been passed over since the last call.
    void warn();

    const Options& options;
    Console& console;
    Output& out;
    const Tablebase tablebase;

    /// At a terminal, its searches of over a second show their progress.
    const Solver solver;

private:
    Settings settings();
    void report(const Progress& progress);

    bool is_due();

    std::size_t warned_ = 0;
    std::atomic<bool> advised_ = false;  // of a table
    std::atomic<bool> warned_of_reach_ = false;
    std::atomic<std::chrono::steady_clock::time_point> next_report_{};
};

// One for each Command.
Exit solve(Invocation& invocation);
Exit hint(Invocation& invocation);
Exit check(Invocation& invocation);
Exit review(Invocation& invocation);
Exit apply(Invocation& invocation);
Exit random(Invocation& invocation);
Exit export_boards(Invocation& invocation);
Exit info(Invocation& invocation);
Exit rank(Invocation& invocation);
Exit unrank(Invocation& invocation);

}  // namespace slidetb::cli
