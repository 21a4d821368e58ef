#include "query/cli/options.hpp"

#include "common/system/file.hpp"

namespace slidetb::cli {
namespace {

Distances read_distances(std::string_view text) {
    const auto number = [](std::string_view part) {
        return static_cast<unsigned>(read_count("a distance", part, UINT32_MAX));
    };
    const std::size_t dash = text.find('-', 1);
    const Distances distances{number(text.substr(0, dash)), number(text.substr(dash + 1))};
    if (distances.most < distances.least) throw Error(Code::invalid, "put the lower number first");
    return distances;
}

Form read_form(Command command, std::string_view text) {
    if (command != Command::solve && text != "json") {
        throw Error(Code::invalid, "this command has only --output json");
    }
    return static_cast<Form>(read_choice("the form", text, output_forms));
}

void read_settings(const Arguments& arguments, Options& options) {
    for (const auto& given : arguments.options) {
        std::string name = given.first.substr(2);
        std::ranges::replace(name, '-', '_');
        arguments.read(given.first,
                       [&](const auto& text) { read_setting(options.settings, name, text); });
    }
    if (arguments.has("--improve") && !arguments.has("--method")) {
        options.settings.method = Method::fast;
    }
    arguments.read("--goal", [&](const auto& text) {
        options.settings.goal = read_goal(text, options.reading.size);
    });
    if (const std::optional<Shape> shape = shape_of(options.settings.goal)) {
        options.reading.size_is_default = !options.reading.size;
        options.reading.size = shape;
    }
    options.reading.goal_given = arguments.has("--goal");
    options.reading.alike = has_alike_tiles(options.settings.goal);
    options.metric_given = arguments.has("--metric");
}

void read_input(const Arguments& arguments, Options& options) {
    for (const std::string& word : arguments.words) {
        if (options.command == Command::info) {
            options.databases.push_back(core::path_of(word));
        } else {
            options.words = options.words ? *options.words + ' ' + word : word;
        }
    }
    arguments.read("--input", [&](const auto& path) { options.inputs.push_back(path); });
    arguments.read("--size", [&](const auto& text) { options.reading.size = read_shape(text); });
    arguments.read("--field", [&](const auto& text) {
        if (text.empty()) throw Error(Code::invalid, "it needs a name");
        options.reading.field = text;
    });
    arguments.read("--layout", [&](const auto& text) {
        options.reading.layout = read_name<FileLayout>("the layout", text);
    });
    options.reading.pairs = arguments.has("--pairs");
    for (const char* option : {"--moves", "--improve"}) {
        arguments.read(option, [&](const auto& text) { options.moves = text; });
    }
    arguments.read("--answers", [&](const auto& path) { options.answers = path; });
}

void read_draw(const Arguments& arguments, Options& options) {
    arguments.read("--distance", [&](const auto& text) {
        options.draw.farthest = text == "max";
        if (text != "max") options.draw.distances = read_distances(text);
    });
    arguments.read("--walk", [&](const auto& text) {
        options.draw.walk = static_cast<unsigned>(read_count("a walk", text, max_moves));
    });
    arguments.read("-n", [&](const auto& text) { options.count = read_count("the count", text); });
    arguments.read("--seed", [&](const auto& text) { options.seed = read_count("a seed", text); });
    options.draw.direct = arguments.has("--direct");
    options.draw.balanced = arguments.has("--balanced");
    options.unique = arguments.has("--unique");
}

/// Refuses an option that the command has, but that the others leave with no effect, or contradict.
void require_effect(const Arguments& arguments, const Options& options) {
    const auto refuse = [&](std::initializer_list<const char*> names, bool holds,
                            std::string_view why) {
        for (const char* option : names) {
            if (holds && arguments.has(option)) {
                throw Error(Code::invalid, formatted("{} {}", option, why));
            }
        }
    };
    const Method method = options.settings.method;
    const bool board = options.words.has_value();
    const auto is = [&](Command command) { return options.command == command; };

    refuse({"--input"}, board, "and BOARD cannot both be given");
    refuse(
        {"--field"},
        options.reading.layout == FileLayout::lines || options.reading.layout == FileLayout::grids,
        "is only for CSV and JSON");
    refuse({"--field", "--layout"}, board, "is for files, and has no effect on BOARD");
    refuse({"--pairs"}, board, "takes no BOARD: give its goal with --goal");
    refuse({"--goal"}, options.reading.pairs,
           "has no effect with --pairs, where each board has its own");
    refuse({"--goal"}, is(Command::apply) && board && !options.reading.alike,
           "has no effect on apply BOARD");
    refuse({"--method", "--heuristic", "--db"}, options.settings.accept == Accept::valid,
           "has no effect with --accept valid, which takes no search");
    refuse({"--heuristic"},
           method != Method::astar && method != Method::idastar && method != Method::greedy,
           "is only for --method astar, idastar and greedy");
    refuse({"--weight"}, method != Method::astar, "is only for --method astar");
    refuse({"--stats"}, options.form != Form::json && options.form != Form::csv,
           "is only for --output json and csv");
    refuse({"--details"}, options.form == Form::json, "has no effect on JSON, which has them all");
    refuse({"--max-length"}, method == Method::fast,
           "needs a proof, which --method fast may not find");
    refuse({"--part"}, !options.settings.max_length, "needs --max-length");
    refuse({"--direct", "--balanced"}, !options.draw.distances, "needs --distance D or A-B");
    refuse({"--db"}, !uses_tables(method), formatted("has no effect on --method {}", name(method)));
    refuse({"--notation"}, is(Command::solve) && !options.moves,
           "is for moves that are read; to write where the tiles go, use --output slidy");
    refuse({"--improve"}, !board, "takes one BOARD");
    refuse({"--improve"}, method != Method::fast, "is --method fast, and no other");
    const bool exact = options.settings.is_exact();
    const std::string needs_shortest =
        formatted("needs shortest solutions, which --method {}{} may not find", name(method),
                  options.settings.weight > 1 ? " with --weight" : "");
    refuse({"--all"}, !exact, needs_shortest);
    refuse({"--order"}, !exact && method != Method::dfs, needs_shortest);
    refuse(
        {"--method"},
        !exact && !is(Command::solve) && (method != Method::fast || !is(Command::hint)),
        formatted("{} may not find the shortest solutions that this command needs", name(method)));
    refuse({"--moves"}, options.answers.has_value(), "and --answers cannot both be given");
    refuse({"--walk"}, arguments.has("--distance"), "and --distance cannot both be given");
    const bool draws_any = is(Command::random) && !arguments.has("--distance");
    refuse({"--db"}, draws_any, "has no effect on random without --distance");
    refuse({"--metric"}, draws_any && !options.draw.walk,
           "has no effect on random without --distance or --walk");
}

}  // namespace

Options parse_options(const std::vector<std::string>& words) {
    Options options;
    if (words.empty()) return options;  // Setting CLI11 up takes longer than answering a board.
    const Arguments arguments = parse_arguments(grammar(), words);
    options.reply = arguments.reply;
    options.command = static_cast<Command>(arguments.command);
    read_input(arguments, options);
    read_settings(arguments, options);
    read_draw(arguments, options);
    arguments.read("--db",
                   [&](const auto& path) { options.databases.push_back(core::path_of(path)); });
    arguments.read("--output",
                   [&](const auto& text) { options.form = read_form(options.command, text); });
    options.stats = arguments.has("--stats");
    options.details = arguments.has("--details");
    options.reading.ids = options.answers.has_value();
    options.all = arguments.has("--all");
    require_effect(arguments, options);
    return options;
}

}  // namespace slidetb::cli
