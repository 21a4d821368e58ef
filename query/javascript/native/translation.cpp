#include "query/javascript/native/translation.hpp"

#include <charconv>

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

}  // namespace

std::optional<std::string> text_option(const val& options, const char* key) {
    const val value = options[key];
    if (value.isUndefined() || value.isNull()) return std::nullopt;
    return val::global("String")(value).as<std::string>();
}

std::optional<std::uint64_t> count_option(const val& options, const char* key, std::uint64_t most) {
    const std::optional<std::string> text = text_option(options, key);
    if (!text) return std::nullopt;
    std::uint64_t count = 0;
    const auto [end, error] = std::from_chars(text->data(), text->data() + text->size(), count);
    if (error == std::errc{} && *end == '\0' && count <= most) return count;
    throw Error(Error::Code::invalid,
                key + (" is a whole number from 0 to " + std::to_string(most)));
}

std::optional<Shape> size_option(const val& options) {
    const std::optional<std::string> size = text_option(options, "size");
    return size ? std::optional(read_shape(*size)) : std::nullopt;
}

Settings settings_of(const val& options) {
    Settings settings{.method = named_option<Method>(options, "method"),
                      .metric = named_option<Metric>(options, "metric"),
                      .heuristic = named_option<Heuristic>(options, "heuristic"),
                      .notation = named_option<Notation>(options, "notation"),
                      .accept = named_option<Accept>(options, "accept")};
    if (const auto goal = text_option(options, "goal")) {
        settings.goal = read_goal(*goal, size_option(options));
    }
    if (const auto order = text_option(options, "order")) settings.order = read_order(*order);
    if (text_option(options, "timeLimit")) {
        settings.time_limit = Seconds(val::global("Number")(options["timeLimit"]).as<double>());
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
              .walk = moves("walk")};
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
                   {"generated", val(static_cast<double>(solution.generated))}});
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

val to_js(const Grade& grade) {
    return object({{"verdict", word(grade.verdict)},
                   {"length", number(grade.length)},
                   {"shortest", number(grade.shortest)},
                   {"step", number(grade.step)},
                   {"remedy", word(grade.remedy)}});
}

val to_js(const Record& record) {
    const auto board = [](BoardView view) {
        return view.cells.empty() ? val::undefined() : to_js(view);
    };
    return object(
        {{"kind", word(record.kind)},
         {"line", val(static_cast<double>(record.line))},
         {"board", board(record.board)},
         {"goal", board(record.goal)},
         {"message", record.message.empty() ? val::undefined() : val(std::string(record.message))},
         {"remedy", word(record.remedy)}});
}

val to_js(const Error& error) {
    return object({{"code", word(error.code())},
                   {"message", val(std::string(error.what()))},
                   {"remedy", word(remedy_for(error))}});
}

val refusal(const std::string& cause, Remedy remedy, unsigned lower_bound) {
    val error = to_js(RemediableError(Error::Code::gave_up, cause, remedy));
    error.set("lowerBound", lower_bound);
    return error;
}

}  // namespace slidetb::javascript
