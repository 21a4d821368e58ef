#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/text/formatted.hpp"

namespace slidetb::cli {

struct CommandDefinition {
    const char* name;
    const char* summary;
};

struct OptionDefinition {
    enum class Values {
        one,
        repeated,  // one each time that it is given
        listed,    // every word up to the next option
    };

    const char* names;  // `-i,--input`; the last is the one that it goes by
    const char* value;  // what --help calls it; null for a flag
    unsigned commands;  // a bit for each that takes it
    const char* help;
    std::span<const char* const> choices{};  // for a shell to offer
    Values values = Values::one;

    std::vector<std::string> spellings() const;
    std::string name() const { return spellings().back(); }
    bool is_for(std::size_t command) const { return (commands >> command & 1U) != 0; }
    bool takes_path() const;
};

/// An option's choices, from an enum.
template <class Enum>
inline constexpr auto choices_of = names_of(Enum{});

/// All that a program's command line may say. Parsing, --help and completion all come from this.
struct Grammar {
    const char* program;
    const char* summary;
    const char* footer;
    std::span<const CommandDefinition> commands;  // the first is the default
    std::span<const OptionDefinition> options;    // Commands may have their own of one name.

    /// Null if the command has no such option.
    const OptionDefinition* find(std::string_view option, std::size_t command) const;
};

/// A command line, sorted. Its text is as the user typed it.
struct Arguments {
    std::string reply{};  // if not empty, all there is to do is to print it, as with --help
    std::size_t command = 0;
    std::vector<std::string> words{};  // that are neither the command nor an option's
    std::map<std::string, std::vector<std::string>, std::less<>> options{};

    bool has(std::string_view option) const { return options.contains(option); }

    /// Calls `take` with each of an option's values. What that throws gets the option's name.
    template <class Take>
    void read(std::string_view option, Take take) const try {
        const auto given = options.find(option);
        if (given == options.end()) return;
        for (const std::string& value : given->second) take(value);
    } catch (const Error& error) {
        throw Error(error.code(), core::formatted("{}: {}", option, error.what()), error.remedy());
    }
};

/// Options may come before the command. Throws if one is unknown or not the command's, and if the
/// command is mistyped.
Arguments parse_arguments(const Grammar& grammar, std::vector<std::string> words);

}  // namespace slidetb::cli
