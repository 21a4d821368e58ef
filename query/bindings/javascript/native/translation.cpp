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

val number(std::optional<unsigned> value) {
    return value ? val(*value) : val::undefined();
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

val own_goal(const Record& record) {
    if (record.goal == nullptr) return val::undefined();
    return is_one_board(*record.goal)
               ? javascript::to_js(slidetb::board_of(*record.goal, record.board.shape))
               : val(goal_text(*record.goal));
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
    for (const val& setting : options["settings"]) {
        if (!read_setting(settings, setting["name"].as<std::string>(),
                          setting["value"].as<std::string>())) {
            throw Error(Error::Code::invalid,
                        "there is no option " + setting["key"].as<std::string>());
        }
    }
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
    const auto moves = [&](const char* key) -> std::optional<unsigned> {
        return count_option(options, key, max_moves);
    };
    Draw draw{.shape = size_option(options).value_or(Shape{}),
              .seed = count_option(options, "seed", UINT64_MAX).value_or(0),
              .farthest = options["farthest"].isTrue(),
              .walk = moves("walk"),
              .direct = options["direct"].isTrue(),
              .balanced = options["balanced"].isTrue()};
    if (const auto least = moves("distance")) {
        draw.distances = {*least, moves("mostDistance").value_or(*least)};
    }
    return draw;
}

val to_js(BoardView board) {
    val rows = val::array();
    for (std::size_t at = 0; at < board.cells.size(); at += board.shape.columns) {
        const val row(emscripten::typed_memory_view(board.shape.columns, &board.cells[at]));
        rows.call<void>("push", val::global("Array").call<val>("from", row));
    }
    return rows;
}

val to_js(const Solution& solution) {
    return object({{"moves", val(solution.moves)},
                   {"length", val(solution.length)},
                   {"optimal", val(solution.optimal())},
                   {"lowerBound", val(solution.lower_bound)},
                   {"method", word(solution.method)},
                   {"metric", word(solution.metric)},
                   {"expanded", val(static_cast<double>(solution.expanded))},
                   {"generated", val(static_cast<double>(solution.generated))},
                   {"deepest", val(solution.deepest)},
                   {"frontier", val(static_cast<double>(solution.frontier))},
                   {"seconds", val(solution.seconds.count())}});
}

val to_js(const Hint& hint) {
    val moves = val::array();
    for (const HintedMove& move : hint.moves) {
        moves.call<void>("push", object({{"move", val(move.move)},
                                         {"tile", val(move.tile)},
                                         {"left", val(move.left)},
                                         {"optimal", val(move.optimal)}}));
    }
    return object({{"length", val(hint.length)},
                   {"optimal", val(hint.optimal())},
                   {"lowerBound", val(hint.lower_bound)},
                   {"moves", moves}});
}

val to_js(const Review& review) {
    val steps = val::array();
    for (const ReviewedMove& step : review.steps) {
        steps.call<void>("push",
                         object({{"move", val(step.move)},
                                 {"tile", val(step.tile)},
                                 {"left", number(step.left)},
                                 {"lost", number(step.lost)},
                                 {"best", step.best ? val::array(*step.best) : val::undefined()}}));
    }
    return object({{"length", val(review.length)},
                   {"shortest", number(review.shortest)},
                   {"lowerBound", val(review.lower_bound)},
                   {"steps", steps}});
}

val to_js(const Grade& grade) {
    return object({{"verdict", word(grade.verdict)},
                   {"length", number(grade.length)},
                   {"shortest", number(grade.shortest)},
                   {"step", number(grade.step)},
                   {"remedy", word(grade.remedy)}});
}

val to_js(const Record& record) {
    return object(
        {{"kind", word(record.kind)},
         {"line", val(static_cast<double>(record.line))},
         {"board", record.board.cells.empty() ? val::undefined() : to_js(record.board)},
         {"goal", own_goal(record)},
         {"message", record.message.empty() ? val::undefined() : val(std::string(record.message))},
         {"remedy", word(record.remedy)}});
}

val to_js(const Error& error) {
    return object({{"code", word(error.code())},
                   {"message", val(std::string(error.what()))},
                   {"remedy", word(error.remedy())},
                   {"lowerBound", error.code() == Error::Code::gave_up ? val(error.lower_bound())
                                                                       : val::undefined()}});
}

}  // namespace slidetb::javascript
