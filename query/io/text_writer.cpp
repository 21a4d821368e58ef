// The library's results as text for people.

#include "common/text/characters.hpp"
#include "common/text/formatted.hpp"
#include "query/io/json_writer.hpp"
#include "query/io/move_text.hpp"

namespace slidetb {
namespace core {
namespace {

std::string grid(const Board& board, std::optional<Cell> highlighted) {
    const Shape shape = board.shape();
    const std::size_t width = std::to_string(shape.cells() - 1).size();
    std::string text;
    for (Cell cell = 0; cell < shape.cells(); ++cell) {
        if (cell > 0) text += shape.column(cell) == 0 ? '\n' : ' ';
        const std::string tile = cell == board.blank() ? "." : std::to_string(board[cell]);
        text.append(width - tile.size(), ' ');
        text += cell == highlighted ? "\033[1;7m" + tile + "\033[0m" : tile;
    }
    return text;
}

/// Calls `visit(move, cell)` after each move, with the cell that its farthest tile has gone to.
template <class Visit>
void play_through(Board& board, const Solution& solution, Visit visit) {
    const std::string_view letters = solution.moves;
    for (std::size_t i = 0; i < letters.size(); ++i) {
        const Cell filled = board.blank();
        const std::optional<Move> move = move_named(letters[i]);
        if (!move || !board.play(*move)) {
            throw Error(Code::invalid, "the solution is not this board's");
        }
        if (first_move(solution.metric, letters.substr(i)).size() == 1) visit(*move, filled);
    }
}

std::string tiles_text(Board board, const Solution& solution) {
    std::string text;
    play_through(board, solution, [&](Move /*move*/, Cell cell) {
        text.append(text.empty() ? "" : " ").append(std::to_string(board[cell]));
    });
    return text;
}

std::string steps_text(Board board, const Solution& solution) {
    std::string text;
    unsigned step = 0;
    play_through(board, solution, [&](Move move, Cell cell) {
        if (step > 0) text += '\n';
        text.append(std::to_string(++step)).append(". Slide ");
        text.append(std::to_string(board[cell]))
            .append(1, ' ')
            .append(direction_words[code(opposite(move))]);
    });
    return step == 0 ? "Nothing to slide" : text;
}

std::string slidy_text(std::string_view letters) {
    std::string text;
    for (std::size_t start = 0, end = 0; start < letters.size(); start = end) {
        end = std::min(letters.find_first_not_of(letters[start], start), letters.size());
        const std::optional<Move> move = move_named(letters[start]);
        if (!move) throw Error(Code::invalid, "the solution is not letters");
        text += capital(opposite(*move));
        if (end - start > 1) text += std::to_string(end - start);
    }
    return text;
}

std::string drawing(Board board, const Solution& solution, bool highlight) {
    std::string text = grid(board, std::nullopt);
    play_through(board, solution, [&](Move /*move*/, Cell cell) {
        text.append("\n\n").append(grid(board, highlight ? std::optional(cell) : std::nullopt));
    });
    return text;
}

std::string word_for(Status status) {
    return status == Status::gave_up ? "gave up" : std::string(name(status));
}

template <class Items, class Spell>
std::string joined(const Items& items, std::string_view separator, Spell spell) {
    std::string text;
    for (const auto& item : items) text.append(text.empty() ? "" : separator).append(spell(item));
    return text;
}

std::string bar_chart(const std::vector<std::uint64_t>& counts) {
    constexpr std::uint64_t longest_bar = 50;
    std::uint64_t highest = 1;
    for (const std::uint64_t count : counts) highest = std::max(highest, count);
    const auto width = static_cast<int>(std::to_string(highest).size());
    std::string chart;
    for (std::size_t depth = 0; depth < counts.size(); ++depth) {
        const std::string bar(
            static_cast<std::size_t>((counts[depth] * longest_bar + highest - 1) / highest), '#');
        chart += formatted("{:6} {:{}} {}\n", depth, counts[depth], width, bar);
    }
    return chart;
}

std::string table_text(const TableInfo& table) {
    const std::string names = joined(table.serves, ", ", [](NamedGoal goal) { return name(goal); });
    const auto numbers = [](const std::vector<unsigned>& list) {
        return joined(list, " ", [](unsigned number) { return std::to_string(number); });
    };
    std::string tiles = numbers(table.tiles);
    if (table.partitions > std::vector{1U}) {
        tiles += (table.partitions.size() == 1 ? ", in partition " : ", in partitions ") +
                 numbers(table.partitions);
    }
    if (!table.colours.empty()) tiles += " in colours " + numbers(table.colours);
    const bool pattern = table.kind == TableKind::pattern;
    std::string goal = to_text(table.goal);
    if (table.free_tile != 0) {
        goal += formatted(", with the blank in place of any {}", table.free_tile);
    }
    return formatted("\n  {}{}{} table for {}{}\n  {}, {}{}, by distance:\n{}", table.goal.shape(),
                     has_runs(table.metric) ? " multi-tile" : "",
                     pattern                          ? " pattern"
                     : table.kind == TableKind::moves ? " move"
                                                      : " distance",
                     goal, names.empty() ? "" : " (serves " + names + ')', bytes_text(table.bytes),
                     table.entries, pattern ? " entries for tiles " + tiles : " boards",
                     bar_chart(table.counts));
}

}  // namespace
}  // namespace core

std::string to_text(BoardView board, const Solution& solution, Form form, bool stats) {
    if (form == Form::csv) return core::solution_csv(board, solution, stats);
    if (form == Form::json) {
        if (solution.status != Status::invalid) core::Board::with_alike(board);
        return core::solution_json(board, solution, stats);
    }
    if (solution.status == Status::unsolvable && form == Form::length) return "-1";
    if (solution.status != Status::solved) return core::word_for(solution.status);
    switch (form) {
        case Form::moves: return solution.moves;
        case Form::length: return std::to_string(solution.length);
        case Form::tiles: return core::tiles_text(core::Board::with_alike(board), solution);
        case Form::steps: return core::steps_text(core::Board::with_alike(board), solution);
        case Form::slidy: return core::slidy_text(solution.moves);
        default:
            return core::drawing(core::Board::with_alike(board), solution,
                                 form == Form::highlighted_boards);
    }
}

std::string to_text(const Hint& hint) {
    if (hint.status != Status::solved) return core::word_for(hint.status);
    return core::joined(hint.moves, "\n", [](const HintedMove& move) {
        return move.move + ' ' + std::to_string(move.tile) + ' ' + std::to_string(move.left);
    });
}

std::string to_text(const Review& review) {
    if (review.status == Status::unsolvable) return core::word_for(review.status);
    const auto number = [](std::optional<unsigned> proved) {
        return proved ? std::to_string(*proved) : "?";
    };
    std::string text = "step move tile left lost best\n";
    for (unsigned i = 0; const ReviewedMove& step : review.steps) {
        const std::string best = !step.best ? "?"
                                 : step.best->empty()
                                     ? "-"
                                     : core::joined(*step.best, ",", std::identity());
        text += core::formatted("{:4} {:4} {:4} {:>4} {:>4} {}\n", ++i, step.move, step.tile,
                                number(step.left), number(step.lost), best);
    }
    const std::optional<unsigned> left =
        review.steps.empty() ? review.shortest : review.steps.back().left;
    return core::formatted(
        "{}length {}{}, shortest {}", text, review.length, left == 0U ? "" : " and not solved",
        review.shortest ? number(review.shortest) : "at least " + number(review.lower_bound));
}

std::string to_text(const Grade& grade) {
    switch (grade.verdict) {
        case Verdict::suboptimal:
            return "suboptimal " +
                   std::to_string(grade.length.value_or(0) - grade.shortest.value_or(0));
        case Verdict::illegal: return "illegal " + std::to_string(grade.step.value_or(0));
        case Verdict::gave_up: return core::word_for(Status::gave_up);
        default: return std::string(name(grade.verdict));
    }
}

std::string to_text(const DatabaseInfo& database) {
    std::string text = core::formatted("{}: {}, format {}\n{}", core::printable(database.path),
                                       core::bytes_text(database.bytes), database.format,
                                       core::joined(database.tables, "", core::table_text));
    text.pop_back();
    return text;
}

}  // namespace slidetb
