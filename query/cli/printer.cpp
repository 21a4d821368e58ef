#include "query/cli/printer.hpp"

#include <unistd.h>

#include <cstdlib>
#include <utility>

#include "query/text/forms.hpp"

namespace slidetb::cli {

using namespace core;

namespace {

bool wants_colour() {
    const char* refusal = std::getenv("NO_COLOR");  // NOLINT(concurrency-mt-unsafe): one thread yet
    return (refusal == nullptr || *refusal == '\0') && isatty(STDOUT_FILENO) == 1;
}

std::string json_start(BoardView board, std::string_view status) {
    return (R"({"board":)" + json_rows(board.board()) + R"(,"status":")").append(status) + '"';
}

}  // namespace

Printer::Printer(Context& context)
    : context_(context),
      out_(context.out),
      form_(context.options.form),
      colour_(form_ == Form::boards && wants_colour()) {}

void Printer::solved_otherwise(BoardView board, const Solution& solution) {
    const Moves& moves = solution.moves;
    switch (form_) {
        case Form::length: return word(std::to_string(moves.size()));
        case Form::tiles: return word(tiles_text(board.board(), moves));
        case Form::slidy: return word(slidy_text(moves));
        case Form::boards: return word(drawing(board.board(), moves, colour_));
        default: break;
    }
    word(json_start(board, "solved") + R"(,"length":)" + std::to_string(moves.size()) +
         R"(,"moves":")" + moves.letters() + R"(","method":")" +
         std::string(name(solution.method)) + R"(","expanded":)" +
         std::to_string(solution.expanded) + '}');
}

void Printer::unsolvable(BoardView board, const Board& goal) {
    if (form_ == Form::json) {
        word(json_start(board, "unsolvable") + '}');
    } else {
        form_ == Form::length ? word("-1") : word("unsolvable");
    }
    if (context_.console.is_terminal()) context_.explain_unsolvable(board.board(), goal);
}

void Printer::gave_up(BoardView board, std::string_view cause) {
    if (form_ != Form::json) return word("gave up");
    word(json_start(board, "gave_up") + R"(,"error":)" + json_string(cause) + '}');
}

void Printer::invalid(std::string_view cause) {
    if (form_ != Form::json) return word("invalid");
    word(R"({"status":"invalid","error":)" + json_string(cause) + '}');
}

void Printer::word(std::string_view text) {
    // One empty line parts the steps of a drawing, so two part the answers.
    if (form_ == Form::boards && std::exchange(drawn_, true)) out_.write("\n\n");
    out_.line(text);
}

}  // namespace slidetb::cli
