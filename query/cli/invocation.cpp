#include "query/cli/invocation.hpp"

#include "common/terminal/process.hpp"
#include "common/text/characters.hpp"

namespace slidetb::cli {

using namespace std::chrono_literals;

namespace {

constexpr std::string_view table_would_help = "a full table would make this much faster";

bool is_a_table(Remedy remedy) {
    return remedy == Remedy::generate_table || remedy == Remedy::generate_large_table;
}

/// Whether the fast method can answer what was asked.
bool any_solution_will_do(const Options& options) {
    const Settings& settings = options.settings;
    return options.command != Command::review && !options.all && !settings.order &&
           !settings.max_length;
}

}  // namespace

Invocation::Invocation(const Options& given, Console& errors, Output& answers)
    : options(given),
      console(errors),
      out(answers),
      tablebase(given.databases),
      solver(tablebase, settings()) {}

Settings Invocation::settings() {
    Settings settings = options.settings;
    settings.cancelled = [this](const Progress& progress) {
        if (console.is_terminal()) report(progress);
        return signal_deferred();
    };
    return settings;
}

bool Invocation::is_due() {
    const auto now = std::chrono::steady_clock::now();
    if (now < next_report_.load()) return false;
    next_report_ = now + 200ms;
    return true;
}

void Invocation::count(std::uint64_t drawn, std::uint64_t wanted) {
    if (drawn == 0) next_report_ = std::chrono::steady_clock::now() + 1s;
    if (!console.is_terminal() || !is_due()) return;
    console.show({});
    out.flush();
    console.show(formatted("drawn {} of {}", drawn, wanted));
}

void Invocation::report(const Progress& progress) {
    if (progress.spent < 1s || options.command == Command::random || !is_due()) return;
    if (progress.out_of_reach && !warned_of_reach_.exchange(true)) {
        const Remedy remedy = advised_.exchange(true) ? Remedy::none : progress.remedy;
        console.say(explain_giving_up("a proof looks out of reach, but the search goes on", remedy,
                                      {{progress.shape, {}}, progress.goal}));
    } else if (progress.remedy == Remedy::generate_table && !advised_.exchange(true)) {
        console.say(
            advised(table_would_help, progress.remedy, options, *progress.goal, progress.shape));
    }
    const std::string best =
        progress.length > 0 ? formatted(", and at most {}", progress.length) : "";
    console.show(formatted("searching for {} s: at least {} moves{}",
                           static_cast<unsigned>(progress.spent.count()), progress.lower_bound,
                           best));
}

Board Invocation::board() const {
    if (!options.words) throw Error(Code::invalid, "give a board, such as 1 2 3/4 0 6/7 5 8");
    return read_board(*options.words, options.reading.size, options.reading.alike);
}

Shape Invocation::size() const {
    if (!options.reading.size) {
        throw Error(Code::invalid, "give the shape with --size RxC, such as 3x3");
    }
    return *options.reading.size;
}

void Invocation::refuse_words() const {
    if (!options.words) return;
    throw Error(Code::invalid,
                formatted("this command has no use for {}; a shape goes after --size (see --help)",
                          core::excerpt(*options.words)));
}

const Goal& Invocation::goal_of(const Problem& problem) const {
    return problem.goal != nullptr ? *problem.goal : options.settings.goal;
}

std::string Invocation::explain_giving_up(std::string_view cause, Remedy remedy,
                                          const Problem& problem) const {
    std::string message(cause);
    if (options.command == Command::check) {
        message += "; --accept valid takes no search";
    } else if (any_solution_will_do(options)) {
        message += "; --method fast finds a good solution in any time";
    }
    if (is_a_table(remedy)) message += formatted("; {}", table_would_help);
    return advised(message, remedy, options, goal_of(problem), problem.board.shape);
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
