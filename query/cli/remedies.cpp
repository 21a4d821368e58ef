#include "query/cli/options.hpp"

namespace slidetb::cli {
namespace {

std::string generating_command(const Goal& goal, Shape shape, const Options& options) {
    const auto* named = std::ranges::find_if(
        named_goals, [&](NamedGoal other) { return share_tables(goal, shape, other, shape); });
    std::string command = "slidetb-gen " + to_text(shape);
    if (named == named_goals.end()) {
        command += formatted(" --goal {0}{1}{0}", shape_of(goal) ? "'" : "", goal_text(goal));
    } else if (*named != NamedGoal::last) {
        command += formatted(" --goal {}", name(*named));
    }
    if (options.settings.metric != Metric::stm) {
        command += formatted(" --metric {}", name(options.settings.metric));
    }
    return options.databases.empty() ? command : formatted("{} -o {}.mdb", command, to_text(shape));
}

}  // namespace

std::string advised(std::string_view message, Remedy remedy, const Options& options,
                    const Goal& goal, Shape shape) {
    switch (remedy) {
        case Remedy::give_size: return formatted("{} with --size RxC", message);
        case Remedy::give_field:
            return formatted(
                "{}; --field NAME picks a board's field, and --field FIRST..LAST its columns",
                message);
        case Remedy::give_layout:
            return formatted(
                "{}; --field FIRST..LAST reads the columns under a header by their places, and "
                "--layout lines (or grids) reads every row of numbers",
                message);
        case Remedy::use_pairs: return formatted("{}; --pairs reads them so", message);
        case Remedy::draw_directly:
            return formatted(
                "{}; --direct draws farther ones, whose tiles can mostly go straight home",
                message);
        case Remedy::mark_blank: return formatted("{}; mark the blank with 0 or x", message);
        case Remedy::use_idastar: return formatted("{}; --method idastar needs no memory", message);
        case Remedy::other_notation:
            return formatted("{}{}", message,
                             options.settings.notation == Notation::blank
                                 ? "; if they say where the tiles go, add --notation slidy"
                                 : "; if they say where the blank goes, use --notation blank");
        case Remedy::generate_table:
            return formatted("{}; make one with: {}", message,
                             generating_command(goal, shape, options));
        case Remedy::generate_large_table:
            return formatted("{}; make one with: {} --max-size 4GB", message,
                             generating_command(goal, shape, options));
        default: return std::string(message);
    }
}

}  // namespace slidetb::cli
