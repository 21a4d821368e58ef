#include "query/cli/advice.hpp"

#include <algorithm>

namespace slidetb::cli {

std::string generating_command(BoardView goal, const Options& options) {
    const auto* named = std::ranges::find_if(named_goals, [&](NamedGoal other) {
        return share_tables(goal, board_of(other, goal.shape));
    });
    std::string command = "slidetb-gen " + to_text(goal.shape);
    if (named == named_goals.end()) {
        command += concat(" --goal '", to_text(goal), "'");
    } else if (*named != NamedGoal::last) {
        command += concat(" --goal ", name(*named));
    }
    if (options.settings.metric != Metric::stm) {
        command += concat(" --metric ", name(options.settings.metric));
    }
    return options.databases.empty() ? command
                                     : concat(command, " -o ", to_text(goal.shape), ".mdb");
}

std::string advised(std::string_view message, Remedy remedy, const Options& options,
                    BoardView goal) {
    switch (remedy) {
        case Remedy::give_size: return concat(message, " with --size RxC");
        case Remedy::give_field:
            return concat(
                message,
                "; --field NAME picks a board's field, and --field FIRST..LAST its columns");
        case Remedy::mark_blank:
            return concat(message, "; that is one short, so mark the blank with 0 or x");
        case Remedy::use_idastar: return concat(message, "; --method idastar needs no memory");
        case Remedy::other_notation:
            return concat(message,
                          options.settings.notation == Notation::blank
                              ? "; if they say where the tiles go, add --notation slidy"
                              : "; if they say where the blank goes, use --notation blank");
        case Remedy::generate_table:
            return concat(message, "; make one with: ", generating_command(goal, options));
        case Remedy::generate_large_table:
            return concat(message, "; make one with: ", generating_command(goal, options),
                          " --max-size 4GB");
        default: return std::string(message);
    }
}

}  // namespace slidetb::cli
