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
ReadOptions reading_of(const val& options);

std::string camel_case(std::string_view name);

val to_js(BoardView board);
val to_js(const Error& error);

/// A result, or the value of one of its fields.
template <class Value>
val value_to_js(const Value& value) {
    if constexpr (HasFields<Value>) {
        val object = val::object();
        for_each_field(value, [&](const Field& field, const auto& own) {
            if (field.applies) object.set(camel_case(field.name), value_to_js(own));
        });
        return object;
    } else if constexpr (std::is_same_v<Value, BoardView>) {
        return to_js(value);
    } else if constexpr (std::is_same_v<Value, Seconds>) {
        return val(value.count());
    } else if constexpr (std::is_same_v<Value, bool>) {
        return val(value);
    } else if constexpr (std::is_integral_v<Value>) {
        return val(static_cast<double>(value));
    } else if constexpr (Named<Value>) {
        return value_to_js(name(value));
    } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
        return val(std::string(value));
    } else {
        val list = val::array();
        for (const auto& item : value) list.call<void>("push", value_to_js(item));
        return list;
    }
}

val to_js(const HasFields auto& result) {
    return value_to_js(result);
}

}  // namespace slidetb::javascript
