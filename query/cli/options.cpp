#include "query/cli/options.hpp"

#include "common/text/size_or_file.hpp"

namespace slidetb::cli {
namespace {

Form read_form(Command command, std::string_view text) {
    const std::span<const char* const> forms =
        grammar().find("--output", static_cast<std::size_t>(command))->choices;
    return read_name<Form>("the form", forms[read_choice("the form", text, forms)]);
}

/// The library reads every option that it has a setting for.
void read_settings(const Arguments& arguments, Options& options) {
    for (const auto& given : arguments.options) {
        std::string name = given.first.substr(given.first.find_first_not_of('-'));
        std::ranges::replace(name, '-', '_');
        arguments.read(given.first, [&](std::string_view text) {
            if (name == "field" && text.empty()) throw Error(Code::invalid, "it needs a name");
            read_setting(options.settings, name, text);
            read_setting(options.reading, name, text);
            read_setting(options.draw, name, text);
        });
    }
    options.seeded = arguments.has("--seed");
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
            const std::filesystem::path path = core::path_of(word);
            const std::optional<Shape> size = core::size_meant_by(path);
            if (size && (options.reading.size || arguments.has("--size"))) {
                throw Error(Code::invalid, "info takes one size");
            }
            size ? void(options.reading.size = size) : options.databases.push_back(path);
        } else {
            options.words = options.words ? *options.words + ' ' + word : word;
        }
    }
    arguments.read("--input", [&](const auto& path) { options.inputs.push_back(path); });
    for (const char* option : {"--moves", "--improve"}) {
        arguments.read(option, [&](const auto& text) { options.moves = text; });
    }
    arguments.read("--answers", [&](const auto& path) { options.answers = path; });
}

/// Refuses an option that is given, but has no effect beside the others. Settings that contradict
/// each other are for the library to refuse.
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
    refuse({"--stats"}, options.form != Form::json && options.form != Form::csv,
           "is only for --output json and csv");
    refuse({"--details"}, options.form == Form::json, "has no effect on JSON, which has them all");
    refuse({"--db"}, !uses_tables(method), formatted("has no effect on --method {}", name(method)));
    refuse({"--notation"}, is(Command::solve) && !options.moves,
           "is for moves that are read; to write where the tiles go, use --output slidy");
    refuse({"--improve"}, !board, "takes one BOARD");
    refuse({"--moves"}, options.answers.has_value(), "and --answers cannot both be given");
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
    arguments.read("--db",
                   [&](const auto& path) { options.databases.push_back(core::path_of(path)); });
    arguments.read("--output",
                   [&](const auto& text) { options.form = read_form(options.command, text); });
    options.stats = arguments.has("--stats");
    options.details = arguments.has("--details");
    options.reading.ids =
        options.answers || options.form == Form::json || options.form == Form::csv;
    options.all = arguments.has("--all");
    require_effect(arguments, options);
    return options;
}

}  // namespace slidetb::cli
