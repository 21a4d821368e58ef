#include "query/cli/words.hpp"

#include <algorithm>
#include <iomanip>

namespace slidetb::cli {
namespace {

constexpr std::array<CommandName, 9> commands{{
    {Command::solve, "solve", "Solve boards (the default)"},
    {Command::hint, "hint", "BOARD: each legal move, best first, with its tile and the moves left"},
    {Command::check, "check", "BOARD: grade a solution, or a file of them"},
    {Command::apply, "apply", "[BOARD]: the board after some moves"},
    {Command::random, "random", "Draw solvable boards"},
    {Command::export_boards, "export", "Every solvable board of a size, as CSV"},
    {Command::info, "info", "The databases found, and what they hold"},
    {Command::rank, "rank", "BOARD: its Cantor rank"},
    {Command::unrank, "unrank", "N: the board with that Cantor rank"},
}};

bool awaits_value(std::string_view option) {
    constexpr std::array flags{"--", "-h", "--help", "--version", "--all", "--pairs", "--unique"};
    const bool has_value =
        option.starts_with("--") ? option.find('=') != std::string_view::npos : option.size() > 2;
    return !has_value && std::ranges::find(flags, option) == flags.end();
}

}  // namespace

bool is_option(std::string_view word) {
    return word.size() > 1 && word[0] == '-' && (word[1] < '0' || word[1] > '9');
}

CommandLine sort_words(const std::vector<std::string>& arguments) {
    const std::vector<std::string> words = split_empty_values(arguments);
    CommandLine line{commands.front(), false, false, {}};
    bool listing_files = false;
    for (auto word = words.begin(); word != words.end(); ++word) {
        const auto* command = std::ranges::find(commands, *word, &CommandName::name);
        if (*word == "--") {
            line.words.insert(line.words.end(), word, words.end());
            break;
        }
        if (is_option(*word)) {
            listing_files = word->starts_with("-i") || word->starts_with("--input");
            line.words.push_back(*word);
            if (awaits_value(*word) && word + 1 != words.end()) line.words.push_back(*++word);
        } else if (listing_files) {
            line.words.insert(line.words.end(), {"-i", *word});
        } else if (!line.named && command != commands.end()) {
            line = {*command, true, !line.words.empty(), std::move(line.words)};
        } else {
            line.words.push_back(*word == "help" ? "--help" : *word);
        }
    }
    return line;
}

std::string list_of_commands() {
    std::string list = "Commands, each with its own --help:\n";
    for (const CommandName& command : commands) {
        list += concat("  ", std::left, std::setw(8), command.name, command.summary, '\n');
    }
    return list;
}

}  // namespace slidetb::cli
