#include "generator/cli/options.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace slidetb::cli {
namespace {

constexpr const char* summary =
    R"(Writes the tables that slidetb answers from: a move table for up to 12 cells,
and pattern tables for 13 to 25; or the strongest that fit --max-size.
)";

constexpr const char* examples = R"(Examples:
  slidetb-gen 4x4
  slidetb-gen 5x5 --max-size 2GB
  slidetb-gen 3x4 2x6 --goal any
  slidetb-gen 3x3 --goal spiral -o levels.mdb
  slidetb-gen verify levels.mdb

Exit status: 0 done, 2 bad usage, 3 a damaged database or a failed write, 4 not enough memory.)";

std::vector<TableRequest> tables_for(const std::vector<std::string>& sizes, const std::string& goal,
                                     Metric metric) {
    if (sizes.empty()) throw Error(Code::invalid, "give a size, such as 4x4 (see --help)");
    std::vector<TableRequest> tables;
    for (const std::string& size : sizes) {
        const Shape shape = parse_size("SIZE", size);
        tables.push_back(
            {shape, goal == "any" ? std::nullopt : std::optional(parse_goal(goal, shape)), metric});
    }
    return tables;
}

std::uint64_t parse_max_size(std::string_view text) try {
    return read_bytes(text);
} catch (const Error& error) {
    throw Error(Code::invalid, concat("--max-size: ", error.what()));
}

}  // namespace

GeneratorOptions parse_generator_options(const std::vector<std::string>& arguments) {
    GeneratorOptions options;
    std::vector<std::string> sizes;
    std::string goal = "last";
    std::string metric = "stm";
    std::string output;
    std::string threads;
    std::string max_size;
    std::string checked;

    CLI::App app(summary, "slidetb-gen");
    app.set_version_flag("--version", "slidetb-gen " SLIDETB_VERSION);
    CLI::App* verify = app.add_subcommand("verify", "Prove that a database is intact and optimal");
    verify->add_option("FILE", checked, "The database")->required()->type_name("");
    app.footer(examples);
    verify->excludes(app.add_option("SIZE", sizes, "Rows and columns, such as 3x4")->type_name(""));
    app.add_option("--goal", goal, "last (the default), first, spiral, a board, or any")
        ->type_name("GOAL");
    app.add_option("--metric", metric,
                   "stm (the default), or mtm: multi-tile moves, up to 16 cells")
        ->type_name("M");
    app.add_option("-o,--output", output, "One file for all tables; default: where slidetb looks")
        ->type_name("FILE");
    app.add_option("--max-size", max_size, "A budget for all tables together, such as 400kB or 2GB")
        ->type_name("BYTES");
    app.add_flag("--force", options.settings.force,
                 "Replace a file that is not a slidetb database");
    for (CLI::App* command : {&app, verify}) {
        command->add_option("--threads", threads, "Default: all cores")->type_name("N");
        command->add_flag_callback(
            "-q,--quiet", [&] { options.quiet = true; }, "Print only errors");
    }

    try {
        std::vector<std::string> words = split_empty_values(arguments);
        if (!words.empty() && words.front() == "help") words = {"--help"};
        std::ranges::reverse(words);
        app.parse(words);
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        app.exit(request, text);
        options.text = text.str();
        return options;
    } catch (const CLI::ParseError& error) {
        throw Error(Code::invalid, concat(error.what(), " (see --help)"));
    }
    if (!threads.empty()) options.settings.threads = parse_threads(threads);
    if (app.count("--max-size") > 0) options.settings.max_size = parse_max_size(max_size);
    if (app.count("--output") > 0) options.output = path_of(output);
    if (verify->parsed()) {
        options.verify = path_of(checked);
    } else {
        options.tables = tables_for(sizes, goal, read_name<Metric>("--metric", metric));
    }
    return options;
}

}  // namespace slidetb::cli
