#pragma once

#define FMT_HEADER_ONLY
#define FMT_USE_LONG_DOUBLE 0  // or a static link would need libm
#include <fmt/core.h>

#include <algorithm>
#include <string>

#include "common/error.hpp"
#include "slidetb/puzzle.hpp"

// The look-up core does without this, since {fmt} is larger than all of it.

template <>
struct fmt::formatter<slidetb::Shape> {
    static constexpr auto parse(format_parse_context& context) { return context.begin(); }
    static auto format(slidetb::Shape shape, format_context& context) {
        const std::string text = to_text(shape);
        return std::copy(text.begin(), text.end(), context.out());
    }
};

namespace slidetb::core {

std::string formatted_from(fmt::string_view pattern, fmt::format_args values);

/// fmt::format, compiled once and into the library, so that an app has nothing more to link.
template <class... Values>
std::string formatted(fmt::format_string<const Values&...> pattern, const Values&... values) {
    return formatted_from(pattern, fmt::make_format_args(values...));
}

/// `48.0 kB`, `1.2 GB`
std::string bytes_text(std::uint64_t bytes);

}  // namespace slidetb::core
