#include <unistd.h>

#include "query/cli/batch.hpp"
#include "query/cli/commands.hpp"
#include "query/console/input.hpp"
#include "query/text/reader.hpp"

namespace slidetb::cli {

using namespace core;

namespace {

constexpr std::string_view greeting =
    "type a board, such as 2 3 4 1 5 x 7 6 8, or its rows and an empty line (Ctrl-D ends)";

/// For words that are no board: what their writer may have meant.
std::string_view suggestion(const std::string& words) {
    std::error_code unknown;
    if (std::filesystem::exists(words, unknown)) return "; to read a file, put -i before it";
    return 'a' <= words[0] && words[0] < 'x' ? "; --help lists the commands" : "";
}

void answer_words(Context& context, Batch& batch, const std::string& words) {
    std::optional<Board> board;
    try {
        board = context.board();
    } catch (const Error& error) {
        batch.invalid(0, concat(error.what(), suggestion(words)));
    }
    if (board) batch.board(0, board->shape(), board->tiles());
    batch.end();
}

void answer_file(Context& context, Batch& batch, const std::string& path) {
    Input input(path);
    Reading reading = context.reading();
    reading.typed = input.is_terminal();
    const bool prompts = reading.typed && isatty(STDOUT_FILENO) == 1;
    if (reading.typed) context.say(greeting);

    batch.begin(input.name());
    Reader reader(reading, batch);
    while (!reader.stopped()) {
        // Whoever is writing may be waiting for these answers.
        batch.drain();
        if (prompts) context.out.write(reader.waiting() ? ". " : "> ");
        context.out.flush();
        const std::string_view piece = input.read();
        if (piece.empty()) break;
        reader.feed(piece);
    }
    if (prompts) context.out.write("\n");
    reader.finish();
    batch.end();
    if (!input.failure().empty()) batch.complain(input.failure());
}

}  // namespace

Status solve(Context& context) {
    const Options& options = context.options;
    if (options.words && (options.pairs || !options.inputs.empty())) {
        throw Error(Fault::invalid, options.pairs
                                        ? "--pairs takes no BOARD: give its goal with --goal"
                                        : "give a BOARD or -i FILE, not both");
    }
    Batch batch(context);
    if (options.words) answer_words(context, batch, *options.words);
    if (!options.words && options.inputs.empty()) answer_file(context, batch, "-");
    for (const std::string& path : options.inputs) answer_file(context, batch, path);
    return batch.finish();
}

}  // namespace slidetb::cli
