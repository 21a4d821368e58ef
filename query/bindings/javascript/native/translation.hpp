#pragma once

#include <emscripten/val.h>

#include "slidetb/slidetb.hpp"

// Between the library's values and those of ../types.ts.
namespace slidetb::javascript {

using emscripten::val;

/// Nothing if the option is left out.
std::optional<std::string> text_option(const val& options, const char* key);
std::optional<std::uint64_t> count_option(const val& options, const char* key, std::uint64_t most);

std::optional<Shape> size_option(const val& options);
/// Text, or what `flattened` in ../boards.ts has made of an array.
Board board_of(const val& given, std::optional<Shape> size, bool alike);
Settings settings_of(const val& options);
Draw draw_of(const val& options);

val to_js(BoardView board);
val to_js(const Solution& solution);
val to_js(const Hint& hint);
val to_js(const Review& review);
val to_js(const Grade& grade);
val to_js(const Record& record);
val to_js(const Error& error);

}  // namespace slidetb::javascript
