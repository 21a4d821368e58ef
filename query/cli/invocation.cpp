#include "query/cli/invocation.hpp"

namespace slidetb::cli {

using namespace std::chrono_literals;

namespace {

constexpr std::string_view table_would_help = "a full table would make this much faster";

}  // namespace

Invocation::Invocation(const Options& given, Console& errors, Output& answers)
    : options(given),
      console(errors),
      out(answers),
      tablebase(given.databases),
      solver(tablebase, settings()) {}

Settings Invocation::settings() {
    Settings settings = options.settings;
    if (console.is_terminal()) {
        settings.cancelled = [this](const Progress& progress) {
            report(progress);
            return false;
        };
    }
    return settings;
}

void Invocation::report(const Progress& progress) {
    if (progress.spent < 1s) return;
    const auto now = std::chrono::steady_clock::now();
    if (now < next_report_.load()) return;
    next_report_ = now + 200ms;
    if (progress.remedy == Remedy::generate_table && !advised_.exchange(true)) {
        console.say(advised(table_would_help, progress.remedy, options, progress.goal));
    }
    const std::string best = progress.length > 0 ? concat(", and at most ", progress.length) : "";
    console.show(concat("searching for ", static_cast<unsigned>(progress.spent.count()),
                        " s: at least ", progress.lower_bound, " moves", best));
}

Board Invocation::board() const {
    if (!options.words) throw Error(Code::invalid, "give a board, such as 1 2 3/4 0 6/7 5 8");
    return read_board(*options.words, options.reading.size);
}

Shape Invocation::size() const {
    if (!options.reading.size) {
        throw Error(Code::invalid, "give the shape with --size RxC, such as 3x3");
    }
    return *options.reading.size;
}

void Invocation::refuse_words() const {
    if (!options.words) return;
    throw Error(Code::invalid, concat("this command has no use for ", excerpt(*options.words),
                                      "; a shape goes after --size (see --help)"));
}

Board Invocation::goal_of(const Problem& problem) const {
    return problem.goal.cells.empty() ? board_of(options.settings.goal, problem.board.shape)
                                      : copy_of(problem.goal);
}

std::string Invocation::explain_giving_up(std::string_view cause, Remedy remedy,
                                          const Problem& problem) const {
    std::string message = concat(cause, options.command == Command::check
                                            ? "; --accept valid takes no search"
                                            : "; --method fast finds a good solution in any time");
    if (remedy == Remedy::generate_table) message += concat("; ", table_would_help);
    return advised(message, remedy, options, goal_of(problem));
}

void Invocation::warn() {
    for (const std::vector<std::string> all = tablebase.warnings(); warned_ < all.size();
         ++warned_) {
        say(all[warned_]);
    }
}

void Invocation::say(std::string_view message) {
    console.show({});
    out.flush();
    console.say(message);
}

}  // namespace slidetb::cli
