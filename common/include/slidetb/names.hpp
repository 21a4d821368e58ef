/// The words for the enums' values, which the programs and every binding share.
///
/// Beside each enum that has some is a `names_of`, which lists them in the order of the values.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace slidetb {

template <class Enum>
concept Named = requires(Enum value) {
    names_of(value);
};

template <Named Enum>
constexpr std::string_view name(Enum value) {
    return names_of(value).at(static_cast<std::size_t>(value));
}

template <Named Enum>
constexpr std::optional<Enum> value_named(std::string_view word) {
    const auto names = names_of(Enum{});
    const auto found = std::find(names.begin(), names.end(), word);
    if (found == names.end()) return std::nullopt;
    return static_cast<Enum>(found - names.begin());
}

}  // namespace slidetb
