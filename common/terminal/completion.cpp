#include "common/terminal/completion.hpp"

#include "common/text/joined.hpp"
#include "slidetb/words.hpp"

namespace slidetb::cli {
namespace {

using core::formatted;
using core::joined;

/// All three shells read this as one word.
std::string word(std::string_view text) {
    std::string quoted = "'";
    for (const char byte : text) quoted += byte == '\'' ? R"('\'')" : std::string(1, byte);
    return quoted + '\'';
}

/// `line` for each option that a command takes.
template <class Line>
std::string for_options(const Grammar& grammar, std::size_t command, Line line) {
    std::string text;
    for (const OptionDefinition& option : grammar.options) {
        if (option.is_for(command)) text += line(option);
    }
    return text;
}

std::string command_names(const Grammar& grammar, std::string_view separator) {
    return joined(grammar.commands, separator, &CommandDefinition::name);
}

/// With no words to offer, bash completes a file's name.
std::string for_bash(const Grammar& grammar) {
    std::string options;
    for (std::size_t i = 0; i < grammar.commands.size(); ++i) {
        options += formatted(
            "        {}) words+=' --help{}' ;;\n", grammar.commands[i].name,
            for_options(grammar, i, [](const auto& option) { return ' ' + option.name(); }));
    }
    std::string values;
    for (std::size_t i = 0; i < grammar.commands.size(); ++i) {
        values += for_options(grammar, i, [&](const OptionDefinition& option) {
            const auto after = [&](const std::string& name) {
                return formatted("{}:{}", grammar.commands[i].name, name);
            };
            return option.value == nullptr ? ""
                                           : formatted("        {}) words={} ;;\n",
                                                       joined(option.spellings(), "|", after),
                                                       word(joined(option.choices, " ")));
        });
    }
    return formatted(R"(_{0}() {{
    local word command={1} words='{2}'
    for word in "${{COMP_WORDS[@]:1:COMP_CWORD-1}}"; do
        case $word in {3}) command=$word words= && break ;; esac
    done
    [[ $2 == -* ]] && case $command in
{4}    esac
    case $command:$3 in
{5}    esac
    COMPREPLY=($(compgen -W "$words" -- "$2"))
}}
complete -o default -F _{0} {0}
)",
                     grammar.program, grammar.commands[0].name, command_names(grammar, " "),
                     command_names(grammar, "|"), options, values);
}

std::string for_zsh(const Grammar& grammar) {
    const auto specification = [](const OptionDefinition& option) {
        const std::string action =
            option.takes_path() ? "_files" : '(' + joined(option.choices, " ") + ')';
        return "\n        " +
               word(formatted(
                   "*{}[{}]{}", option.name(), option.help,
                   option.value != nullptr ? formatted(":{}:{}", option.value, action) : ""));
    };
    std::string options;
    for (std::size_t i = 0; i < grammar.commands.size(); ++i) {
        options += formatted("    {}{}) flags=({}) ;;\n", grammar.commands[i].name,
                             i == 0 ? "|''" : "", for_options(grammar, i, specification));
    }
    const std::string commands = joined(grammar.commands, "\n    ", [](const auto& command) {
        return word(formatted("{}:{}", command.name, command.summary));
    });
    return formatted(R"(#compdef {}
local -a flags subcommands=(
    {})
case ${{words[(r)({})]}} in
{}esac
_arguments --help $flags '1: :{{_describe command subcommands}}' '*:file:_files'
)",
                     grammar.program, commands, command_names(grammar, "|"), options);
}

std::string for_fish(const Grammar& grammar) {
    const std::string seen = "__fish_seen_subcommand_from ";
    const auto line = [&](const std::string& when, const std::string& what, const char* help) {
        return formatted("complete -c {} -n {} {} -d {}\n", grammar.program, word(when), what,
                         word(help));
    };
    std::string text;
    for (std::size_t i = 0; i < grammar.commands.size(); ++i) {
        const std::string name = grammar.commands[i].name;
        const std::string none = "not " + seen + command_names(grammar, " ");
        text += line(none, "-f -a " + name, grammar.commands[i].summary);
        text += for_options(grammar, i, [&](const OptionDefinition& option) {
            std::string what = joined(option.spellings(), " ", [](const std::string& one) {
                return one.starts_with("--") ? "-l " + one.substr(2) : "-s " + one.substr(1);
            });
            if (option.value != nullptr) {
                what +=
                    option.takes_path() ? " -r -F" : " -x -a " + word(joined(option.choices, " "));
            }
            return line(seen + name + (i == 0 ? "; or " + none : ""), what, option.help);
        });
    }
    return text;
}

}  // namespace

std::string completion(const Grammar& grammar, std::string_view shell) {
    constexpr std::array shells{"bash", "zsh", "fish"};
    constexpr std::array writers{for_bash, for_zsh, for_fish};
    return writers[read_choice("the shell", shell, shells)](grammar);
}

}  // namespace slidetb::cli
