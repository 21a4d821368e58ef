#include "common/terminal/command_line.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "common/text/characters.hpp"

namespace slidetb::cli {
namespace {

using core::Code;
using core::formatted;

// CLI11 takes a word that ends in `]` for a list, and after `--goal=` it takes the next word. A
// space at the end of such a word keeps it whole.

std::string shielded(std::string word) {
    if (word.ends_with(']') || word.ends_with('=') || word.ends_with(' ')) word += ' ';
    return word;
}

std::vector<std::string> unshielded(std::vector<std::string> words) {
    for (std::string& word : words) {
        if (word.ends_with(' ')) word.pop_back();
    }
    return words;
}

std::string name_of(const OptionDefinition& option) {
    const std::string names = option.names;
    return names.substr(names.find(',') + 1);
}

bool takes(std::size_t command, const OptionDefinition& option) {
    return (option.commands >> command & 1U) != 0;
}

CLI::Option* declare(CLI::App& app, const OptionDefinition& option) {
    if (option.value == nullptr) {
        return app.add_flag(option.names)->description(option.help)->disable_flag_override();
    }
    CLI::Option* declared =
        app.add_option(option.names)->description(option.help)->option_text(option.value);
    if (option.values != OptionDefinition::Values::one) declared->take_all();
    if (option.values == OptionDefinition::Values::listed) {
        declared->expected(1, -1)->allow_extra_args();
    }
    return declared;
}

std::string help(const Grammar& grammar, std::optional<std::size_t> command) {
    CLI::App app(grammar.summary, grammar.program);
    app.get_formatter()->column_width(26);
    app.set_version_flag("--version", "");
    for (const OptionDefinition& option : grammar.options) {
        if (takes(command.value_or(0), option)) declare(app, option);
    }
    if (command) {
        const auto [name, summary] = grammar.commands[*command];
        return app.name(formatted("{} {}", grammar.program, name))->description(summary)->help();
    }
    std::string list = "Commands, each with its own --help:\n";
    for (const auto [name, summary] : grammar.commands) {
        list += formatted("  {:10}{}\n", name, summary);
    }
    return app.footer(list + grammar.footer)->help();
}

bool take_first(std::vector<std::string>& words, std::string_view wanted) {
    if (words.empty() || words.front() != wanted) return false;
    words.erase(words.begin());
    return true;
}

std::optional<std::size_t> take_command(const Grammar& grammar, std::vector<std::string>& words) {
    for (std::size_t i = 0; i < grammar.commands.size(); ++i) {
        if (take_first(words, grammar.commands[i].name)) return i;
    }
    return std::nullopt;
}

}  // namespace

/// The command is a plain word: CLI11's subcommands would lose the options that come before them.
Arguments parse_arguments(const Grammar& grammar, std::vector<std::string> words) {
    CLI::App app;
    app.allow_extras()->set_help_flag();
    const CLI::Option* wants_help = app.add_flag("-h,--help");
    const CLI::Option* wants_version = app.add_flag("--version");
    const CLI::Option* plain =
        app.add_option("words")->expected(0, -1)->allow_extra_args()->take_all();
    for (const OptionDefinition& option : grammar.options) declare(app, option);
    std::ranges::transform(words, words.begin(), shielded);
    std::ranges::reverse(words);
    try {
        app.parse(words);
    } catch (const CLI::ParseError& error) {
        throw Error(Code::invalid, formatted("{} (see --help)", error.what()));
    }

    Arguments arguments{.words = unshielded(plain->results())};
    const bool said_help = take_first(arguments.words, "help");
    const std::optional<std::size_t> command = take_command(grammar, arguments.words);
    if (said_help || take_first(arguments.words, "help") || *wants_help) {
        return {help(grammar, command)};
    }
    if (*wants_version) return {formatted("{} " SLIDETB_VERSION "\n", grammar.program)};
    for (const std::string& extra : unshielded(app.remaining())) {
        if (extra == "--") continue;
        throw Error(Code::invalid,
                    formatted("there is no option {} (see --help)", core::excerpt(extra)));
    }

    arguments.command = command.value_or(0);
    for (const OptionDefinition& option : grammar.options) {
        const std::string name = name_of(option);
        const std::vector<std::string>& values = app.get_option(name)->results();
        if (values.empty()) continue;
        if (!takes(arguments.command, option)) {
            throw Error(Code::invalid, formatted("{} has no effect on {} (see --help)", name,
                                                 grammar.commands[arguments.command].name));
        }
        if (values.size() > 1 && option.value != nullptr &&
            option.values == OptionDefinition::Values::one) {
            throw Error(Code::invalid, name + " is given more than once");
        }
        arguments.options[name] = unshielded(values);
    }
    return arguments;
}

}  // namespace slidetb::cli
