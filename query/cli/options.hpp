#pragma once

#include "common/terminal/console.hpp"
#include "query/cli/grammar.hpp"
#include "slidetb/slidetb.hpp"

namespace slidetb::cli {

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

}  // namespace slidetb::cli
