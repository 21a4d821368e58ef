#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace slidetb::core {

/// The text with what word processors and East Asian keyboards type for digits, punctuation and
/// spaces turned into ASCII, and invisible marks left out. Nothing if it is not UTF-8.
std::optional<std::string> plain_text(std::string_view text);

/// The text with whatever could steer a terminal, or is not UTF-8, written as `\xNN`.
std::string inert(std::string_view text);

/// The start of a user's text, inert and in quotes, for a message.
std::string excerpt(std::string_view text);

}  // namespace slidetb::core
