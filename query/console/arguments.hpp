#pragma once

#include <charconv>
#include <string>

#include "common/error.hpp"
#include "common/puzzle/goal.hpp"
#include "query/text/characters.hpp"

namespace slidetb::cli {

// Values that both programs take. Each throws, naming the option, if the text is not one.

/// Decimal only: CLI11 would take 010 for 8, and -1 for the highest unsigned number.
template <class Number>
Number parse_number(std::string_view option, std::string_view text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    if (error == std::errc{} && end == text.end() && number >= Number{}) return number;
    throw core::Error(core::Fault::invalid, option, ": ", core::excerpt(text),
                      error == std::errc::result_out_of_range ? " is too large"
                      : std::is_integral_v<Number>            ? " is not a whole number from 0 up"
                                                              : " is not a number from 0 up");
}

/// `RxC`
core::Shape parse_size(std::string_view option, std::string_view text);

/// A goal's name, or a board, of this size if its text shows none.
core::Goal parse_goal(std::string_view text, std::optional<core::Shape> size);

/// All cores if the text is empty.
unsigned parse_threads(std::string_view text);

}  // namespace slidetb::cli
