#include "generator/cli/options.hpp"

#include "common/system/file.hpp"
#include "common/system/machine.hpp"
#include "common/terminal/command_line.hpp"
#include "common/text/parse_board.hpp"
#include "slidetb/words.hpp"

namespace slidetb::cli {
namespace {

constexpr const char* summary =
    R"(Writes the tables that slidetb answers from: a move table for up to 12 cells,
and pattern tables for 13 to 25; or the strongest that fit --max-size.

  slidetb-gen SIZE... [options]
)";

constexpr const char* footer = R"(
Examples:
  slidetb-gen 4x4
  slidetb-gen 5x5 --max-size 2GB
  slidetb-gen 3x4 2x6 --goal any
  slidetb-gen 3x3 --goal spiral -o levels.mdb
  slidetb-gen verify levels.mdb

Exit status: 0 done, 2 bad usage, 3 a damaged database or a failed write, 4 not enough memory.)";

constexpr auto commands = std::to_array<CommandDefinition>({
    {"generate", "SIZE...: write tables for rows and columns such as 3x4 (the default)"},
    {"verify", "[FILE|SIZE]: prove a database intact and optimal; by default, all of yours"},
});

constexpr unsigned generating = 1;
constexpr unsigned both = 3;

constexpr auto definitions = std::to_array<OptionDefinition>({
    {"--goal", "GOAL", generating,
     "last (the default), first, spiral, a grouping such as rows, cells, or any",
     choices_of<NamedGoal>},
    {"--metric", "M", generating, "stm (the default), or mtm: multi-tile moves, up to 16 cells",
     choices_of<Metric>},
    {"-o,--output", "FILE", generating, "One file for all tables; default: where slidetb looks"},
    {"--max-size", "BYTES", generating, "A budget for all tables together, such as 400kB or 2GB"},
    {"--force", nullptr, generating, "Replace stronger tables, or a file that is not a database"},
    {"--threads", "N", both, "At most so many; by default, one for each core"},
    {"-q,--quiet", nullptr, both, "Print only errors"},
});

std::vector<TableRequest> tables_for(const Arguments& arguments) {
    if (arguments.words.empty()) {
        throw Error(Code::invalid, "give a size, such as 4x4 (see --help)");
    }
    std::vector<TableRequest> tables;
    for (const std::string& size : arguments.words) {
        TableRequest& table = tables.emplace_back(TableRequest{read_shape(size)});
        arguments.read("--goal", [&](const std::string& text) {
            table.goal =
                text == "any" ? std::nullopt : std::optional(core::parse_goal(text, table.shape));
        });
        arguments.read("--metric", [&](const std::string& text) {
            table.metric = read_name<Metric>("metric", text);
        });
    }
    return tables;
}

}  // namespace

GeneratorOptions parse_generator_options(const std::vector<std::string>& words) {
    const Arguments arguments =
        parse_arguments({"slidetb-gen", summary, footer, commands, definitions}, words);
    GeneratorOptions options;
    options.reply = arguments.reply;
    if (!options.reply.empty()) return options;
    if (arguments.command == 0) {
        options.tables = tables_for(arguments);
    } else if (arguments.words.size() <= 1 && arguments.words != std::vector<std::string>{""}) {
        options.verify = core::path_of(arguments.words.empty() ? "" : arguments.words.front());
    } else {
        throw Error(Code::invalid, "verify takes one FILE or SIZE");
    }
    arguments.read("--output",
                   [&](const std::string& path) { options.output = core::path_of(path); });
    arguments.read("--max-size",
                   [&](const std::string& text) { options.settings.max_size = read_bytes(text); });
    arguments.read("--threads", [&](const std::string& text) {
        options.settings.threads =
            static_cast<unsigned>(read_count("threads", text, core::max_threads));
    });
    options.settings.force = arguments.has("--force");
    options.quiet = arguments.has("--quiet");
    return options;
}

}  // namespace slidetb::cli
