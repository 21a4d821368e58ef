#pragma once

#include "common/terminal/command_line.hpp"
#include "common/terminal/console.hpp"
#include "slidetb/slidetb.hpp"

namespace slidetb::cli {

/// In the order of the grammar's.
enum class Command { solve, hint, check, review, apply, random, export_boards, info, rank, unrank };

/// slidetb's commands and options.
Grammar grammar();

/// The command line, checked.
struct Options {
    std::string reply;  // if not empty, all there is to do is to print it, as with --help
    Command command = Command::solve;
    std::optional<std::string> words;  // BOARD, or unrank's N

    std::vector<std::filesystem::path> databases;
    Settings settings{.threads = 0};
    bool metric_given = false;

    std::vector<std::string> inputs;
    ReadOptions reading;  // its size is also that of a goal that is a board
    Form form = Form::moves;
    bool stats = false;
    bool details = false;
    bool all = false;

    std::optional<std::string> moves;    // check, apply, --improve
    std::optional<std::string> answers;  // check

    Draw draw{.count = 1};  // random, but for its shape
    bool seeded = false;
};

/// Throws if the command line is wrong.
Options parse_options(const std::vector<std::string>& words);

/// A message of the library's, and its remedy in the command line's words. The goal and its shape
/// are needed only to say which table to make.
std::string advised(std::string_view message, Remedy remedy, const Options& options,
                    const Goal& goal = {}, Shape shape = {});

}  // namespace slidetb::cli
