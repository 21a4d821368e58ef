#include "query/cli/board_command.hpp"

#include <utility>

#include "common/system/file.hpp"
#include "common/terminal/input.hpp"
#include "common/terminal/process.hpp"
#include "common/text/characters.hpp"
#include "common/text/formatted.hpp"

namespace slidetb::cli {
namespace {

/// For words that are no board: what their writer may have meant.
std::string_view suggestion(const std::string& words) {
    std::error_code unknown;
    if (std::filesystem::exists(core::path_of(words), unknown)) {
        return "; to read a file, put -i before it";
    }
    if (words.starts_with("gen") || words.starts_with("verify")) {
        return "; tables are made and verified by slidetb-gen";
    }
    return 'a' <= words[0] && words[0] < 'x' ? "; --help lists the commands" : "";
}

Error interrupted() {
    return {Code::gave_up, "interrupted"};
}

}  // namespace

Exit BoardCommand::run() {
    const Options& options = invocation.options;
    if (options.words) read_words(*options.words);
    if (!options.words && options.inputs.empty()) read_file("-");
    for (const std::string& path : options.inputs) read_file(path);
    if (options.all && records_ == 0) {
        throw Error(Code::invalid, "--all takes one board, and there is none");
    }
    ended_ = true;
    drain();
    finish();
    other_goals_.finish();
    return exit_;
}

void BoardCommand::read_words(const std::string& words) {
    Board board;
    try {
        board = invocation.board();
    } catch (const Error& error) {
        const std::string cause =
            advised(error.what(), error.remedy(), invocation.options).append(suggestion(words));
        if (invocation.options.command != Command::solve) throw Error(Code::invalid, cause);
        return take({.kind = Record::Kind::invalid, .message = cause});
    }
    take({.board = board});
    drain();
}

void BoardCommand::read_file(const std::string& path) {
    Input input(path);
    ReadOptions reading = invocation.options.reading;
    reading.typed = input.is_terminal();
    reading.whole = input.is_file();
    const bool prompts = reading.typed && output_is_terminal();
    if (reading.typed) {
        invocation.say(formatted(
            "type a board, such as 2 3 4 1 5 x 7 6 8, or its rows and an empty line ({} ends)",
            end_of_input_key));
    }

    file_ = input.name();
    BoardReader& reader = reader_.emplace(reading, [this](const Record& record) { take(record); });
    while (!reader.stopped()) {
        // Whoever is writing may be waiting for these answers.
        drain();
        if (prompts) invocation.out.write(reader.waiting() ? ". " : "> ");
        invocation.out.flush();
        const std::string_view piece = input.read();
        if (piece.empty()) break;
        reader.feed(piece);
    }
    if (prompts) invocation.out.write("\n");
    reader.finish();
    drain();
    if (!input.failure().empty()) complain(0, input.failure(), Exit::bad_input);
}

/// Kept short, since a large batch comes this way millions of times.
void BoardCommand::take(const Record& record) {
    if (record.kind <= Record::Kind::invalid && ++records_ == 2 && invocation.options.all) {
        refuse_second(record);
    }
    if (record.kind != Record::Kind::board) return take_other(record);
    if (pending_.is_full()) drain();
    pending_.add(record);
}

void BoardCommand::refuse_second(const Record& record) const {
    throw Error(Code::invalid, formatted("{}, line {}: --all takes one board, and this is a second",
                                         file_, record.line));
}

/// A record that is no board.
void BoardCommand::take_other(const Record& record) {
    drain();
    // The advice for these is long, and would be the same on every line.
    const bool once = record.remedy == Remedy::mark_blank || record.remedy == Remedy::give_field;
    const Remedy remedy =
        once && !advised_.insert(record.remedy).second ? Remedy::none : record.remedy;
    if (record.kind == Record::Kind::invalid) {
        other_goals_.see_unanswered();
        answer_invalid(advised(record.message, record.remedy, invocation.options), record.id);
    }
    complain(record.line, advised(record.message, remedy, invocation.options),
             record.kind == Record::Kind::note ? Exit::ok : Exit::bad_input);
}

void BoardCommand::drain() {
    const std::span<Problem> problems = pending_.problems();
    if (problems.empty() || (holds_first_ && records_ == 1 && !ended_)) return;
    try {
        // A signal cuts a fast search short, and waits until its answer has been printed.
        std::optional<DeferredSignals> deferred;
        if (invocation.options.settings.method == Method::fast) deferred.emplace();
        answered_ = 0;
        answer(problems);
        if (signal_deferred()) throw interrupted();
    } catch (const Error& error) {
        if (error.remedy() == Remedy::none) throw;
        const Problem& failed = problems[std::min(answered_, problems.size() - 1)];
        throw Error(error.code(), advised(error.what(), error.remedy(), invocation.options,
                                          invocation.goal_of(failed), failed.board.shape));
    }
    invocation.warn();
    pending_.clear();
}

std::optional<std::string_view> BoardCommand::start_row(
    std::string_view id, const std::function<std::string(bool)>& header) {
    if (!has_id_column_) {
        has_id_column_ = id_if_file_has_ids(id).has_value();
        invocation.out.line(header(*has_id_column_));
    }
    if (*has_id_column_) return id;
    if (!id.empty()) {
        invocation.say(
            formatted("the id {} is left out, since the first boards had none", core::excerpt(id)));
    }
    return std::nullopt;
}

void BoardCommand::flush_if_slow(BoardView board) {
    constexpr unsigned most_cells_looked_up = 12;  // past that, even a move table is slow
    if (board.cells.size() > most_cells_looked_up) invocation.out.flush();
}

void BoardCommand::complain(std::uint64_t line, std::string_view message, Exit exit) {
    invocation.say(line == 0 ? std::string(message)
                             : formatted("{}, line {}: {}", file_, line, message));
    raise(exit);
}

/// After a signal, the boards that were being searched are answered, and no others.
void BoardCommand::stop_if_interrupted(bool was_searched) {
    if (signal_deferred() && std::exchange(interrupted_, true) && !was_searched) {
        throw interrupted();
    }
}

void BoardCommand::state_bound(const Outcome& outcome) {
    if (!invocation.console.is_terminal()) return;
    complain(formatted("{} moves, which may not be the fewest: it takes at least {}",
                       outcome.length, outcome.lower_bound),
             Exit::ok);
}

}  // namespace slidetb::cli
