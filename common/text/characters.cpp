#include "common/text/characters.hpp"

#include <utf8.h>

#include "common/text/formatted.hpp"

namespace slidetb::core {
namespace {

struct Character {
    std::optional<char32_t> code;  // nothing for a byte that is not UTF-8
    std::string_view bytes;
};

Character decode_first(std::string_view text) {
    if (static_cast<std::uint8_t>(text.front()) < 0x80) return {text.front(), text.substr(0, 1)};
    const char* const begin = text.data();
    const char* const end = begin + std::min<std::size_t>(text.size(), 4);
    if (utf8::find_invalid(begin, end) == begin) return {{}, text.substr(0, 1)};
    const char* read = begin;
    const char32_t code = utf8::unchecked::next(read);
    return {code, {begin, read}};
}

bool among(char32_t code, std::u32string_view codes) {
    return codes.find(code) != std::u32string_view::npos;
}

bool between(char32_t code, char32_t first, char32_t last) {
    return first <= code && code <= last;
}

/// Zero-width marks, the byte order mark among them, and those that set the direction of writing.
bool invisible(char32_t code) {
    return between(code, 0x200B, 0x200F) || between(code, 0x2028, 0x202E) ||
           between(code, 0x2060, 0x2069) || code == 0xFEFF;
}

/// These two are invisible, but part of how Persian words and some emoji are spelt.
bool is_joiner(char32_t code) {
    return between(code, 0x200C, 0x200D);
}

std::optional<char> ascii_for(char32_t code) {
    if (between(code, U'！', U'～')) return static_cast<char>(code - U'！' + '!');
    if (between(code, 0x2000, 0x200A) || among(code, U"\u00A0\u202F\u3000")) return ' ';
    if (among(code, U"‘’“”")) return '"';
    if (code == U'、') return ',';
    if (code == U'×') return 'x';
    if (among(code, U"│┃║")) return '|';
    if (between(code, U'─', U'╿')) return '-';
    return std::nullopt;
}

}  // namespace

std::string_view first_character(std::string_view text) {
    return decode_first(text).bytes;
}

std::string plain_text(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const auto [code, bytes] = decode_first(text);
        if (const std::optional<char> ascii = ascii_for(code.value_or(0))) {
            plain += *ascii;
        } else if (!invisible(code.value_or(0))) {
            plain += bytes;
        }
        text.remove_prefix(bytes.size());
    }
    return plain;
}

std::string printable(std::string_view text) {
    std::string safe;
    while (!text.empty()) {
        const auto [code, bytes] = decode_first(text);
        if (code && *code >= ' ' && !between(*code, 0x7F, 0x9F) &&
            (!invisible(*code) || is_joiner(*code))) {
            safe += bytes;
        } else {
            for (const char byte : bytes) {
                safe += formatted("\\x{:02x}", byte & 0xFF);
            }
        }
        text.remove_prefix(bytes.size());
    }
    return safe;
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t most_bytes = 40;
    std::size_t end = 0;
    while (end < std::min(text.size(), most_bytes)) {
        end += decode_first(text.substr(end)).bytes.size();
    }
    return formatted("'{}{}'{}", printable(text.substr(0, end)), end < text.size() ? "..." : "",
                     utf8::is_valid(text.begin(), text.end()) ? "" : " (not UTF-8)");
}

std::string one_of(std::span<const char* const> words) {
    std::string list;
    for (const char* const& word : words) {
        list.append(list.empty() ? "" : &word == &words.back() ? " or " : ", ").append(word);
    }
    return list;
}

}  // namespace slidetb::core
