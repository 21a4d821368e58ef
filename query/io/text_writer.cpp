// The library's results as text for people.

#include <charconv>

#include "common/text/formatted.hpp"
#include "common/text/joined.hpp"
#include "query/io/move_text.hpp"
#include "query/io/record_writers.hpp"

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

std::string drawing(Board board, const Solution& solution, bool highlight) {
    std::string text = grid(board, std::nullopt);
    play_through(board, solution, [&](Move /*move*/, Cell cell) {
        text.append("\n\n").append(grid(board, highlight ? std::optional(cell) : std::nullopt));
    });
    return text;
}

void append_after_space(std::string& text, unsigned number) {
    std::array<char, 12> digits{' '};
    text += std::string_view(digits.data(), std::to_chars(&digits[1], &digits.back(), number).ptr);
}

std::string word_for(Status status) {
    return status == Status::gave_up ? "gave up" : std::string(name(status));
}

}  // namespace
}  // namespace core

std::string to_text(BoardView board, const Solution& solution, Form form, bool stats,
                    std::optional<std::string_view> id) {
    if (form == Form::csv) return core::solution_csv(board, solution, stats, id);
    if (form == Form::json) {
        if (solution.status != Status::invalid) core::Board::with_alike(board);
        return core::solution_json(board, solution, stats, id.value_or(""));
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

std::string write_moves(BoardView board, std::string_view letters, Form form, Metric metric) {
    if (form == Form::json || form == Form::csv) {
        throw Error(Error::Code::invalid, "moves alone cannot be written as JSON or CSV");
    }
    Solution solution{{Status::solved, core::length_of(metric, letters)}, std::string(letters)};
    solution.metric = metric;
    core::Board end = core::Board::with_alike(board);
    core::play_through(end, solution, [](Move /*move*/, core::Cell /*cell*/) {});
    return to_text(board, solution, form);
}

std::string to_text(const Hint& hint, bool header) {
    if (hint.status != Status::solved) return core::word_for(hint.status);
    std::string text = header ? "move tile left" : "";
    for (const HintedMove& move : hint.moves) {
        if (!text.empty()) text += '\n';
        if (header) {
            text += core::formatted("{:4} {:4} {:4}", move.move, move.tile, move.left);
        } else {
            text += move.move;
            core::append_after_space(text, move.tile);
            core::append_after_space(text, move.left);
        }
    }
    return text;
}

std::string to_text(const Review& review) {
    if (review.status == Status::unsolvable) return core::word_for(review.status);
    const auto number = [](std::optional<unsigned> proved) {
        return proved ? std::to_string(*proved) : "?";
    };
    std::string text = "step move tile left lost best\n";
    for (unsigned i = 0; const ReviewedMove& step : review.steps) {
        const std::string best = !step.best           ? "?"
                                 : step.best->empty() ? "-"
                                                      : core::joined(*step.best, ",");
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

}  // namespace slidetb
