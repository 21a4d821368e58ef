#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace slidetb::core {

/// What a byte does in plain text. Below these, digits and blanks stand for their values.
enum class Role : std::uint8_t {
    other = 10,
    space,
    separator,
    semicolon,
    bar,
    slash,
    opener,
    closer,
    hash
};

inline constexpr auto roles = [] {
    std::array<Role, 256> all{};
    const auto give = [&](std::string_view bytes, Role role) {
        for (const char byte : bytes) all[static_cast<std::uint8_t>(byte)] = role;
    };
    all.fill(Role::other);
    for (std::uint8_t digit = 0; digit < 10; ++digit) all['0' + digit] = Role{digit};
    give("xX_.*@", Role{0});
    give(" \"'`\f\v\r\n", Role::space);
    give(",\t", Role::separator);
    give(";", Role::semicolon);
    give("|", Role::bar);
    give("/", Role::slash);
    give("[({", Role::opener);
    give("])}", Role::closer);
    give("#", Role::hash);
    return all;
}();

constexpr Role role_of(char byte) {
    return roles[static_cast<std::uint8_t>(byte)];
}

/// A digit or a blank.
constexpr bool is_symbol(char byte) {
    return role_of(byte) < Role::other;
}

}  // namespace slidetb::core
