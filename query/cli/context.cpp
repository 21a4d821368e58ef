#include "query/cli/context.hpp"

#include <unistd.h>

#include <utility>

#include "query/text/characters.hpp"
#include "query/text/reader.hpp"

namespace slidetb::cli {

using namespace core;
using namespace std::chrono_literals;

Context::Context(const Options& given, Console& errors, Output& answers)
    : options(given), console(errors), out(answers), engine(given.databases, given.threads) {}

Reading Context::reading() const {
    return {options.size, options.size_from_goal ? "the goal" : "--size", options.pairs};
}

Board Context::board() const {
    if (!options.words) throw Error(Fault::invalid, "give a board, such as 1 2 3/4 0 6/7 5 8");
    return read_board(*options.words, reading());
}

Shape Context::size() const {
    if (!options.size) throw Error(Fault::invalid, "give the shape with --size RxC, such as 3x3");
    return *options.size;
}

void Context::refuse_words() const {
    if (!options.words) return;
    throw Error(Fault::invalid, "this command has no use for ", excerpt(*options.words),
                "; a shape goes after --size (see --help)");
}

Request Context::request(const Solver& solver) {
    const auto report_it = [this, &solver](unsigned bound, Seconds spent) {
        report(solver, bound, spent);
    };
    return {options.method, options.order, {options.time_limit, report_it}};
}

void Context::report(const Solver& solver, unsigned bound, Seconds spent) {
    if (abandoned) throw Error(Fault::gave_up);
    if (!console.is_terminal() || spent < 1s) return;
    const auto now = std::chrono::steady_clock::now();
    if (now < next_report_.load()) return;
    next_report_ = now + 200ms;
    if (const auto help = advice(solver); help && !advised_.exchange(true)) console.say(*help);
    console.show(concat("searching for ", static_cast<unsigned>(spent.count()), " s: at least ",
                        bound, " moves"));
}

std::optional<std::string> Context::advice(const Solver& solver) const {
    if (options.method != Method::automatic || solver.tables().moves || solver.tables().patterns) {
        return std::nullopt;
    }
    const std::optional<std::string> command = solver.advice();
    if (!command) return std::nullopt;
    return "a table would make this much faster; make one with: " + *command;
}

void Context::explain_unsolvable(const Board& board, const Board& goal) {
    // When the answers go elsewhere, there may be millions, and one explanation will do.
    if (!console.is_terminal() || (std::exchange(explained_, true) && isatty(STDOUT_FILENO) == 0)) {
        return;
    }
    std::string others;
    for (const NamedGoal named : named_goals) {
        const Board other = goal_board(named, board.shape());
        if (!solvable(board, other)) continue;
        others += concat(others.empty() ? "; it can reach" : " or", " --goal ", name(named));
    }
    say(concat("no moves lead from ", to_text(board), " to the goal ", to_text(goal),
               ": two tiles would have to be swapped", others));
}

void Context::say(std::string_view message) {
    console.show({});
    out.flush();
    console.say(message);
}

}  // namespace slidetb::cli
