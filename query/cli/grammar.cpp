#include "query/cli/options.hpp"

namespace slidetb::cli {
namespace {

constexpr const char* summary =
    R"(Prints a shortest solution of a sliding-tile puzzle.
The letters u d l r say where the blank goes.

  slidetb [solve] [BOARD] [-i FILE...] [options]

With no BOARD and no -i, it answers the boards on standard input.
)";

constexpr const char* footer = R"(
Examples:
  slidetb 2 3 4 1 5 x 7 6 8
  slidetb '4 1 2/5 0 3' --output boards
  slidetb -i boards.txt --goal spiral --output length
  slidetb random --size 8x8 | slidetb --method fast
  slidetb hint 1 0 3/4 2 5/7 8 6
  slidetb check 1 2 3/4 5 6/0 7 8 --moves rr
  slidetb random --size 3x3 --distance 20 -n 5

Exit status: 0 answered, 1 check said no, 2 bad input, 3 database or output trouble, 4 gave up.)";

constexpr auto commands = std::to_array<CommandDefinition>({
    {"solve", "Solve boards (the default)"},
    {"hint", "BOARD: each legal move, best first, with its tile and the moves left"},
    {"check", "BOARD: grade a solution, or a file of them"},
    {"review", "BOARD: what each move of a solution lost, and the best moves there"},
    {"apply", "[BOARD]: the board after some moves"},
    {"random", "Draw solvable boards"},
    {"export", "Every solvable board of a size, as CSV"},
    {"info", "[FILE|SIZE]: the tables in a database, or in all that are found"},
    {"rank", "BOARD: its Cantor rank"},
    {"unrank", "N: the board with that Cantor rank"},
});

constexpr unsigned on(auto... some) {
    return (... | (1U << static_cast<unsigned>(some)));
}

constexpr auto solution_forms =
    std::span(choices_of<Form>).first(static_cast<std::size_t>(Form::csv) + 1);

constexpr auto options = [] {
    using enum Command;
    using enum OptionDefinition::Values;
    constexpr unsigned answering = on(solve, hint, check);
    constexpr unsigned searching = answering | on(review);
    constexpr unsigned with_tables = searching | on(random, export_boards, info);
    return std::to_array<OptionDefinition>({
        {"-i,--input", "FILE...", answering, "Files of boards; - is standard input", {}, listed},
        {"--field", "NAME", answering,
         "The field of a CSV or JSON record with the board, or FIRST..LAST"},
        {"--layout", "L", answering,
         "lines, grids, csv or json, where the start of a file does not show it",
         choices_of<FileLayout>},
        {"--pairs", nullptr, answering, "The input alternates start and goal, or a line has both"},
        {"--size", "RxC", ~0U, "Rows and columns, where the text does not show them"},
        {"--goal", "GOAL", with_tables | on(apply),
         "last (1 2 ... blank; the default), first, spiral, a grouping such as rows, or cells with "
         "? for any tile",
         choices_of<NamedGoal>},
        {"--metric", "M", with_tables | on(apply),
         "stm (the default), or mtm: a whole line of tiles may slide in one move",
         choices_of<Metric>},
        {"--db",
         "PATH",
         with_tables,
         "A database, or a folder of them, in place of the usual ones; may repeat",
         {},
         repeated},
        {"--method", "M", searching,
         "auto, table, fast; or bfs, dfs, ids, bidirectional, greedy, astar or idastar",
         choices_of<Method>},
        {"--heuristic", "H", searching,
         "For astar, idastar and greedy: conflicts, manhattan or misplaced", choices_of<Heuristic>},
        {"--output", "FORM", on(solve), "moves, length, tiles, slidy, boards, steps, json or csv",
         solution_forms},
        {"--output", "FORM", on(check), "json or csv", solution_forms.last(2)},
        {"--output", "FORM", on(hint, review, info), "json", solution_forms.last(2).first(1)},
        {"--details", nullptr, on(info), "Each table, with its boards by distance"},
        {"--order", "LETTERS", on(solve),
         "Of all shortest solutions, the first in this order: dlru"},
        {"--weight", "W", on(solve), "For astar: a solution at most W times the shortest"},
        {"--max-length", "L", on(solve),
         "Only a solution of at most L moves, or the proof that there is none"},
        {"--part", "K/N", on(solve), "With --max-length: search only the K-th of N parts"},
        {"--stats", nullptr, on(solve), "JSON and CSV gain deepest, frontier and seconds"},
        {"--all", nullptr, on(solve), "Every shortest solution of one board"},
        {"--improve", "MOVES", on(solve), "The fast method, starting from this solution of BOARD"},
        {"--moves", "MOVES", on(check, review, apply), "Directions, or the tiles to slide"},
        {"--answers", "FILE", on(check),
         "For many boards: one answer a line, or CSV or JSON with ids"},
        {"--accept", "A", on(check), "optimal (the default), or valid: any solution",
         choices_of<Accept>},
        {"--notation", "N", on(solve, check, review, apply),
         "Whether MOVES say where the blank goes, or the tiles: blank or slidy",
         choices_of<Notation>},
        {"--distance", "D|A-B|max", on(random), "Moves from the goal, exactly"},
        {"--direct", nullptr, on(random),
         "At any distance, but not uniform: tiles can mostly go straight home"},
        {"--balanced", nullptr, on(random), "Equally many from each distance of the range"},
        {"--walk", "N", on(random), "So many random moves from the goal"},
        {"--unique", nullptr, on(random), "Never repeat a board"},
        {"-n", "COUNT", on(random), "How many; 1 by default"},
        {"--seed", "S", on(random), "One seed gives the same boards everywhere"},
        {"--time-limit", "SECONDS", searching | on(random),
         "For each board; 60 by default (1 for fast), 0 for none"},
        {"--threads", "N", searching | on(random, export_boards),
         "At most so many; by default, one for each core"},
    });
}();

}  // namespace

Grammar grammar() {
    return {"slidetb", summary, footer, commands, options};
}

}  // namespace slidetb::cli
