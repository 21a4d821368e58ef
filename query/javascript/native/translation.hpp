#pragma once

#include <emscripten/val.h>

#include "slidetb/slidetb.hpp"

// Between the library's values and those of ../types.ts. A board comes in as text.
namespace slidetb::javascript {

using emscripten::val;

/// Nothing if the option is left out.
std::optional<std::string> text_option(const val& options, const char* key);
std::optional<std::uint64_t> count_option(const val& options, const char* key, std::uint64_t most);

template <Named Enum>
Enum named_option(const val& options, const char* key) {
    const std::optional<std::string> word = text_option(options, key);
    return word ? read_name<Enum>(key, *word) : Enum{};
}

std::optional<Shape> size_option(const val& options);
Settings settings_of(const val& options);
Draw draw_of(const val& options);

val to_js(BoardView board);
val to_js(const Solution& solution);
val to_js(const Hint& hint);
val to_js(const Grade& grade);
val to_js(const Record& record);
val to_js(const Error& error);

/// The error for a search that has given up.
val refusal(const std::string& cause, Remedy remedy, unsigned lower_bound);

}  // namespace slidetb::javascript
