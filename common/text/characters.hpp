#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

namespace slidetb::core {

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

constexpr bool is_digit(char byte) {
    return '0' <= byte && byte <= '9';
}

/// Any byte of a character beyond ASCII counts as a letter.
constexpr bool is_letter(char byte) {
    return (byte & 0x80) != 0 || ('a' <= (byte | ' ') && (byte | ' ') <= 'z');
}

constexpr std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n\f\v";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

constexpr char lower(char byte) {
    return 'A' <= byte && byte <= 'Z' ? static_cast<char>(byte | ' ') : byte;
}

constexpr bool is_hex_letter(char byte) {
    return 'a' <= lower(byte) && lower(byte) <= 'f';
}

/// Whether a word is a row, or all, of a 4x4 board in hexadecimal.
constexpr bool is_hex_row(std::string_view word) {
    return (word.size() == 4 || word.size() == 16) && std::ranges::all_of(word, [](char byte) {
               return is_digit(byte) || is_hex_letter(byte);
           });
}

/// Whatever their case.
constexpr bool same_letters(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lower, lower);
}

constexpr bool is_ascii(std::string_view text) {
    unsigned seen = 0;
    for (const char byte : text) seen |= static_cast<unsigned>(byte & 0xFF);
    return seen < 0x80;
}

/// The text with what word processors and East Asian keyboards type for digits, punctuation and
/// spaces turned into ASCII, and invisible marks left out.
std::string plain_text(std::string_view text);

/// Its bytes, or one byte if they are not UTF-8. The text must not be empty.
std::string_view first_character(std::string_view text);

/// The text with whatever could steer a terminal, or is not UTF-8, written as `\xNN`.
std::string printable(std::string_view text);

/// The start of a user's text, printable and in quotes, for a message.
std::string excerpt(std::string_view text);

/// `a, b or c`
std::string one_of(std::span<const char* const> words);

}  // namespace slidetb::core
