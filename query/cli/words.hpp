#pragma once

#include "query/cli/options.hpp"

// Finds the command among the arguments. CLI11's subcommands would not do: they lose the options
// that come before them, and take a file's name for one of theirs.
namespace slidetb::cli {

struct CommandName {
    Command command;
    const char* name;
    const char* summary;
};

struct CommandLine {
    CommandName command;
    bool named = false;              // rather than the default
    bool options_first = false;      // whether any words came before the name
    std::vector<std::string> words;  // the others, with -i before each of its files
};

CommandLine sort_words(const std::vector<std::string>& arguments);

/// A negative number is not one.
bool is_option(std::string_view word);

/// For --help.
std::string list_of_commands();

}  // namespace slidetb::cli
