#include "common/terminal/command_line.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "common/terminal/completion.hpp"
#include "common/text/characters.hpp"
#include "common/text/joined.hpp"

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

/// Whether one letter is wrong, missing or spare, or two are swapped.
bool is_slip_for(std::string_view typed, std::string_view meant) {
    const auto is_same = [](char a, char b) { return core::lower(a) == b; };
    const auto same =
        static_cast<std::size_t>(std::ranges::mismatch(typed, meant, is_same).in1 - typed.begin());
    const auto rest = [&](std::string_view text, std::size_t skipped) {
        return text.substr(std::min(same + skipped, text.size()));
    };
    const bool swapped = std::ranges::is_permutation(typed.substr(same, 2), meant.substr(same, 2));
    return rest(typed, 1) == rest(meant, 1) || rest(typed, 1) == rest(meant, 0) ||
           rest(typed, 0) == rest(meant, 1) || (swapped && rest(typed, 2) == rest(meant, 2));
}

Error no_such_option(const Grammar& grammar, std::string_view given) {
    std::string_view typed = given.substr(0, given.find('='));
    typed.remove_prefix(std::min(typed.find_first_not_of('-'), typed.size()));
    std::vector<std::string> names{"--help", "--version"};
    for (const OptionDefinition& option : grammar.options) {
        if (names.back() != option.name()) names.push_back(option.name());
    }
    std::erase_if(names, [&](std::string_view name) {
        name.remove_prefix(2);
        return typed.size() < 2 || !(name.starts_with(typed) || is_slip_for(typed, name));
    });
    return {Code::invalid, formatted("there is no option {}{}", core::excerpt(given),
                                     names.empty() ? " (see --help)"
                                                   : formatted("; did you mean {}?",
                                                               core::joined(names, " or ")))};
}

/// Any word could be a board's blank, so only one that is very like a command is taken for one.
void refuse_mistyped_command(const Grammar& grammar, std::string_view word) {
    for (const CommandDefinition& command : grammar.commands) {
        if (!is_slip_for(word, command.name)) continue;
        throw Error(Code::invalid, formatted("there is no command {}; did you mean {}?",
                                             core::excerpt(word), command.name));
    }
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
    CLI::App app("", grammar.program);
    app.get_formatter()->column_width(26);
    app.set_version_flag("--version", "");
    for (const OptionDefinition& option : grammar.options) {
        if (option.is_for(command.value_or(0))) declare(app, option);
    }
    if (command) {
        const auto [name, summary] = grammar.commands[*command];
        return app.name(formatted("{} {}", grammar.program, name))->description(summary)->help();
    }
    std::string list = "Commands, each with its own --help:\n";
    for (const auto [name, summary] : grammar.commands) {
        list += formatted("  {:10}{}\n", name, summary);
    }
    app.add_option("--completion")
        ->description("Print the completion script for bash, zsh or fish")
        ->option_text("SHELL");
    // Later versions of CLI11 would reflow a description or a footer, and lose its columns.
    return formatted("{}\n{}{}{}\n", grammar.summary, app.help(), list, grammar.footer);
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

std::vector<std::string> OptionDefinition::spellings() const {
    const std::string all = names;
    const std::size_t comma = all.find(',');
    if (comma == std::string::npos) return {all};
    return {all.substr(0, comma), all.substr(comma + 1)};
}

bool OptionDefinition::takes_path() const {
    const std::string_view what = value != nullptr ? value : "";
    return what.starts_with("FILE") || what == "PATH";
}

const OptionDefinition* Grammar::find(std::string_view option, std::size_t command) const {
    const auto found = std::ranges::find_if(options, [&](const OptionDefinition& other) {
        return other.is_for(command) && other.name() == option;
    });
    return found != options.end() ? &*found : nullptr;
}

/// The command is a plain word: CLI11's subcommands would lose the options that come before them.
Arguments parse_arguments(const Grammar& grammar, std::vector<std::string> words) {
    CLI::App app;
    app.allow_extras()->set_help_flag();
    const CLI::Option* wants_help = app.add_flag("-h,--help");
    const CLI::Option* wants_version = app.add_flag("--version");
    const CLI::Option* shell = app.add_option("--completion");
    const CLI::Option* plain =
        app.add_option("words")->expected(0, -1)->allow_extra_args()->take_all();
    for (const OptionDefinition& option : grammar.options) {
        if (app.get_option_no_throw(option.name()) == nullptr) declare(app, option);
    }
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
    if (*shell) return {completion(grammar, shell->results().back())};
    for (const std::string& extra : unshielded(app.remaining())) {
        if (extra != "--") throw no_such_option(grammar, extra);
    }
    if (!command && !arguments.words.empty()) refuse_mistyped_command(grammar, arguments.words[0]);

    arguments.command = command.value_or(0);
    for (const OptionDefinition& option : grammar.options) {
        const std::string name = option.name();
        const std::vector<std::string>& values = app.get_option(name)->results();
        if (values.empty()) continue;
        if (grammar.find(name, arguments.command) == nullptr) {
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
