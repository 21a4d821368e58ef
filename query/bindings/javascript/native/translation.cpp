#include "query/bindings/javascript/native/translation.hpp"

namespace slidetb::javascript {
namespace {

using Fields = std::initializer_list<std::pair<const char*, val>>;

val object(Fields fields) {
    val made = val::object();
    for (const auto& [key, value] : fields) {
        if (!value.isUndefined()) made.set(key, value);
    }
    return made;
}

val word(Named auto value) {
    return val(std::string(name(value)));
}

val word(Remedy remedy) {
    return remedy == Remedy::none ? val::undefined() : val(std::string(name(remedy)));
}

val to_js(const Progress& progress) {
    return object({{"spent", val(progress.spent.count())},
                   {"lowerBound", val(progress.lower_bound)},
                   {"length", progress.length > 0 ? val(progress.length) : val::undefined()}});
}

std::vector<double> numbers_of(const val& flattened) {
    return emscripten::convertJSArrayToNumberVector<double>(flattened["cells"]);
}

std::optional<Shape> size_of(const val& flattened, std::optional<Shape> size) {
    const std::optional<Shape> own = size_option(flattened);
    if (!own || !size || own == size) return own ? own : size;
    throw Error(Error::Code::invalid, "the board is " + to_text(*own) + ", not " + to_text(*size));
}

/// Has the library read each of a list of `{key, name, value}`.
void read_settings(auto& into, const val& list) {
    for (const val& setting : list) {
        if (!read_setting(into, setting["name"].as<std::string>(),
                          setting["value"].as<std::string>())) {
            throw Error(Error::Code::invalid,
                        "there is no option " + setting["key"].as<std::string>());
        }
    }
}

}  // namespace

std::optional<std::string> text_option(const val& options, const char* key) {
    const val value = options[key];
    if (value.isUndefined() || value.isNull()) return std::nullopt;
    return val::global("String")(value).as<std::string>();
}

std::optional<std::uint64_t> count_option(const val& options, const char* key, std::uint64_t most) {
    const std::optional<std::string> text = text_option(options, key);
    return text ? std::optional(read_count(key, *text, most)) : std::nullopt;
}

std::optional<Shape> size_option(const val& options) {
    const std::optional<std::string> size = text_option(options, "size");
    return size ? std::optional(read_shape(*size)) : std::nullopt;
}

Board board_of(const val& given, std::optional<Shape> size, bool alike) {
    if (given.isString()) return read_board(given.as<std::string>(), size, alike);
    return board_from(numbers_of(given), size_of(given, size), alike);
}

Settings settings_of(const val& options) {
    Settings settings;
    read_settings(settings, options["settings"]);
    if (const val goal = options["goal"]; !goal.isUndefined()) {
        const std::optional<Shape> size = size_option(options);
        settings.goal = goal.isString() ? read_goal(goal.as<std::string>(), size)
                                        : goal_from(numbers_of(goal), size_of(goal, size));
    }
    if (const val cancelled = options["cancelled"]; !cancelled.isUndefined()) {
        settings.cancelled = [=](const Progress& progress) {
            return cancelled(to_js(progress)).isTrue();
        };
    }
    return settings;
}

Draw draw_of(const val& options) {
    Draw draw{.shape = size_option(options).value_or(Shape{}), .count = 1};
    read_settings(draw, options["draw"]);
    return draw;
}

ReadOptions reading_of(const val& options) {
    ReadOptions reading{.size = size_option(options), .whole = true, .ids = true};
    read_settings(reading, options["reading"]);
    return reading;
}

std::string camel_case(std::string_view name) {
    std::string key(name);
    for (std::size_t at = 0; (at = key.find('_')) != std::string::npos;) {
        key.replace(at, 2, 1, static_cast<char>(key[at + 1] - 'a' + 'A'));
    }
    return key;
}

val to_js(BoardView board) {
    val rows = val::array();
    for (std::size_t at = 0; at < board.cells.size(); at += board.shape.columns) {
        const val row(emscripten::typed_memory_view(board.shape.columns, &board.cells[at]));
        rows.call<void>("push", val::global("Array").call<val>("from", row));
    }
    return rows;
}

val to_js(const Error& error) {
    return object({{"code", word(error.code())},
                   {"message", val(std::string(error.what()))},
                   {"remedy", word(error.remedy())},
                   {"lowerBound", error.code() == Error::Code::gave_up ? val(error.lower_bound())
                                                                       : val::undefined()}});
}

}  // namespace slidetb::javascript
