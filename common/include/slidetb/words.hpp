#pragma once

/// Single values from text. Each call throws, with the cause, unless the text is just such a value.

#include <string_view>

#include "slidetb/puzzle.hpp"

namespace slidetb {

/// `3x4`
SLIDETB_API Shape read_shape(std::string_view text);
/// `400kB`, `1.5 GB` or `1000`
SLIDETB_API std::uint64_t read_bytes(std::string_view text);
/// `dlru`
SLIDETB_API MoveOrder read_order(std::string_view text);

// The messages of these start with `what`.

/// A decimal number from 0 to `most`.
SLIDETB_API std::uint64_t read_count(std::string_view what, std::string_view text,
                                     std::uint64_t most = UINT64_MAX);
/// A number from 0 up, such as `0.5`.
SLIDETB_API double read_amount(std::string_view what, std::string_view text);
/// The place of `word` among `names`.
SLIDETB_API std::size_t read_choice(std::string_view what, std::string_view word,
                                    std::span<const char* const> names);

/// `read_name<Metric>("the metric", "mtm")`
template <Named Enum>
Enum read_name(std::string_view what, std::string_view word) {
    return static_cast<Enum>(read_choice(what, word, names_of(Enum{})));
}

}  // namespace slidetb
