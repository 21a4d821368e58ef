#include "query/io/reader/names.hpp"

#include <array>
#include <utility>

#include "common/text/characters.hpp"

namespace slidetb::core {
namespace {

constexpr std::array goal_words{"goal", "target"};
constexpr std::array weak_goal_words{"end", "final", "solved"};
constexpr std::array board_words{"board",  "start", "initial", "state",
                                 "puzzle", "input", "scramble"};
constexpr std::array filling_words{"the",  "is",   "position", "configuration",
                                   "node", "grid", "matrix"};

bool among(std::string_view word, const auto& words) {
    return std::ranges::any_of(words,
                               [&](std::string_view other) { return same_letters(word, other); });
}

/// Takes the next run of letters, which a capital after a small letter also ends.
std::string_view take_word(std::string_view& text) {
    while (!text.empty() && !is_letter(text.front())) text.remove_prefix(1);
    std::size_t end = std::min<std::size_t>(text.size(), 1);
    const auto is_capital = [&](std::size_t at) { return lower(text[at]) != text[at]; };
    while (end < text.size() && is_letter(text[end]) && (!is_capital(end) || is_capital(end - 1))) {
        ++end;
    }
    return std::exchange(text, text.substr(end)).substr(0, end);
}

}  // namespace

Role role_of(std::string_view name, bool weak_words) {
    Role role = Role::none;
    for (std::string_view word; !(word = take_word(name)).empty();) {
        if (among(word, goal_words) || (weak_words && among(word, weak_goal_words))) {
            return Role::goal;
        }
        if (among(word, board_words)) role = Role::board;
    }
    return role;
}

bool is_only_a_name(std::string_view words) {
    for (std::string_view rest = words, word; !(word = take_word(rest)).empty();) {
        if (role_of(word) == Role::none && !among(word, filling_words)) return false;
    }
    return role_of(words) != Role::none;
}

Role role_of_title(std::string_view title) {
    if (same_letters(trimmed(title), "end")) return Role::none;  // of a file, or a part of one
    // A name may be numbered or dated, but more digits than that may hide a board.
    const bool has_few_digits = std::ranges::count_if(title, is_digit) < 9;
    return has_few_digits && is_only_a_name(title) ? role_of(title) : Role::none;
}

bool is_goal_itself(std::string_view name) {
    return same_letters(trimmed(name.substr(name.rfind('.') + 1)), "goal");
}

}  // namespace slidetb::core
