#pragma once

#include <filesystem>
#include <vector>

#include "common/puzzle/goal.hpp"
#include "query/method.hpp"
#include "query/search/watch.hpp"

namespace slidetb::cli {

enum class Command { solve, hint, check, random, export_boards, info, rank, unrank, print };
enum class Form { moves, length, tiles, slidy, boards, json };

/// The command line, checked.
struct Options {
    Command command = Command::solve;
    std::string text;                  // what `print` prints: help, or the version
    std::optional<std::string> words;  // BOARD, or unrank's N

    std::optional<core::Goal> given_goal;
    std::optional<core::Shape> size;  // given, or that of a goal that is a board
    bool size_from_goal = false;
    std::vector<std::filesystem::path> databases;

    core::Method method = core::Method::automatic;
    std::optional<core::MoveOrder> order;
    core::Seconds time_limit{60};
    unsigned threads = 1;

    std::vector<std::string> inputs;
    Form form = Form::moves;
    bool pairs = false;
    bool all = false;

    std::string moves;                    // check
    std::optional<std::string> distance;  // random
    std::uint64_t count = 1;
    std::optional<std::uint64_t> seed;

    core::Goal goal() const { return given_goal.value_or(core::NamedGoal::last); }
};

/// Throws if the command line is wrong.
Options parse_options(int argc, const char* const* argv);

}  // namespace slidetb::cli
