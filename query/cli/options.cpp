#include "query/cli/options.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "query/cli/words.hpp"

namespace slidetb::cli {
namespace {

constexpr const char* summary =
    R"(Prints a shortest solution of a sliding-tile puzzle.
The letters u d l r say where the blank goes.

  slidetb [solve] [BOARD] [-i FILE...] [options]

With no BOARD and no -i, it answers the boards on standard input.
)";

constexpr const char* examples = R"(
Examples:
  slidetb 2 3 4 1 5 x 7 6 8
  slidetb '4 1 2/5 0 3' --output boards
  slidetb -i boards.txt --goal spiral --output length
  slidetb random --size 8x8 | slidetb --method fast
  slidetb hint 1 0 3/4 2 5/7 8 6
  slidetb check 1 2 3/4 5 6/0 7 8 --moves rr
  slidetb random --size 3x3 --distance 20 -n 5

Exit status: 0 answered, 1 check said no, 2 bad input, 3 database or output trouble, 4 gave up.)";

Distances parse_distances(std::string_view text) {
    const auto number = [](std::string_view part) {
        return static_cast<unsigned>(parse_count("--distance", part, UINT32_MAX));
    };
    const std::size_t dash = text.find('-', 1);
    const Distances distances{number(text.substr(0, dash)), number(text.substr(dash + 1))};
    if (distances.most < distances.least) {
        throw Error(Code::invalid, "--distance: put the lower number first");
    }
    return distances;
}

/// Declares one command's options on CLI11, and gathers their values.
class Parser {
public:
    explicit Parser(const CommandLine& line) {
        options_.command = line.command.command;
        app_.set_version_flag("--version", "slidetb " SLIDETB_VERSION);
        app_.allow_extras()->get_formatter()->column_width(26);
        if (line.named) {
            app_.name(concat("slidetb ", line.command.name))->description(line.command.summary);
        } else {
            app_.footer([] { return list_of_commands() + examples; });
        }
        declare(line.command.command);
        if (line.options_first) declare_common_options();
    }

    Options parse(std::vector<std::string> words) && {
        try {
            std::ranges::reverse(words);
            app_.parse(words);
        } catch (const CLI::Success& request) {
            std::ostringstream text;
            app_.exit(request, text);
            options_.command = Command::print;
            options_.text = text.str();
            return options_;
        } catch (const CLI::ParseError& error) {
            throw Error(Code::invalid, concat(error.what(), " (see --help)"));
        }
        gather_words();
        if (options_.command == Command::solve && options_.moves) imply_fast();
        require_exact_method();
        options_.goal_given = goal_.has_value();
        if (goal_) options_.settings.goal = parse_goal(*goal_, options_.reading.size);
        if (const auto* goal = std::get_if<Board>(&options_.settings.goal)) {
            options_.reading.size_is_default = !options_.reading.size;
            options_.reading.size = goal->shape();
        }
        return options_;
    }

private:
    using Take = std::function<void(const std::string&)>;

    void declare(Command command) {
        switch (command) {
            case Command::solve: return declare_solve();
            case Command::hint: return declare_hint();
            case Command::check: return declare_check();
            case Command::apply: return declare_apply();
            case Command::random: return declare_random();
            case Command::export_boards: declare_puzzle(); return declare_threads();
            case Command::info: declare_puzzle(); return declare_json("database");
            default: return declare_size();
        }
    }

    /// An alias may put these before any command, even one that has no use for them.
    void declare_common_options() {
        for (const char* name :
             {"--goal", "--size", "--metric", "--db", "--method", "--time-limit", "--threads"}) {
            if (app_.get_option_no_throw(name) != nullptr) continue;
            value(name, "", "", [](const std::string&) {})->take_all()->group("");
        }
    }

    CLI::Option* value(const char* name, const char* type, const std::string& help,
                       const Take& take) {
        return app_.add_option_function<std::string>(name, take, help)->type_name(type);
    }

    /// One value each time, since CLI11 would take the brackets off a list's.
    void values(const char* name, const char* type, const char* help, const Take& take) {
        value(name, type, help, [](const std::string&) {})->take_all()->each(take);
    }

    /// Offers the first `count` of an enum's values. The first is the default.
    template <Named Enum>
    void choice(const char* name, const char* type, const char* help, Enum& chosen,
                std::size_t count = names_of(Enum{}).size()) {
        static constexpr auto all = names_of(Enum{});
        const std::span<const char* const> names(all.data(), count);
        value(name, type, help + one_of(names), [=, &chosen](const std::string& text) {
            chosen = static_cast<Enum>(read_choice(name, text, names));
        });
    }

    void declare_size() {
        value("--size", "RxC", "Rows and columns, where the text does not show them",
              [&](const std::string& text) { options_.reading.size = parse_size("--size", text); });
    }

    void declare_goal() {
        value("--goal", "GOAL", "last (1 2 ... blank; the default), first, spiral, or a board",
              [&](const std::string& text) { goal_ = text; });
        declare_size();
        value("--metric", "M",
              "stm (the default), or mtm: a whole line of tiles may slide in one move",
              [&](const std::string& text) {
                  options_.settings.metric = read_name<Metric>("--metric", text);
                  options_.metric_given = true;
              });
    }

    void declare_puzzle() {
        declare_goal();
        values("--db", "PATH", "A database, or a folder of them, to use alone; may repeat",
               [&](const std::string& path) { options_.databases.push_back(path_of(path)); });
    }

    void declare_threads() {
        value("--threads", "N", "Default: all cores", [&](const std::string& text) {
            if (!text.empty()) options_.settings.threads = parse_threads(text);
        });
    }

    void declare_limits() {
        value("--time-limit", "SECONDS", "For each board; 60 by default (1 for fast), 0 for none",
              [&](const std::string& text) {
                  options_.settings.time_limit = Seconds(parse_amount("--time-limit", text));
              });
        declare_threads();
    }

    void declare_search() {
        values("-i,--input", "FILE ...", "Files of boards; - is standard input",
               [&](const std::string& path) { options_.inputs.push_back(path); });
        value("--field", "NAME", "The field of a CSV or JSON record with the board, or FIRST..LAST",
              [&](const std::string& text) {
                  if (text.empty()) throw Error(Code::invalid, "--field needs a name");
                  options_.reading.field = text;
              });
        declare_puzzle();
        app_.add_flag("--pairs", options_.reading.pairs, "The input alternates start and goal")
            ->excludes("--goal");
        choice("--method", "M", "", options_.settings.method);
        choice("--heuristic", "H", "For astar and idastar: ", options_.settings.heuristic);
        declare_limits();
    }

    void declare_json(const char* each) {
        value("--output", "json", concat("One JSON object for each ", each),
              [&](const std::string& text) {
                  if (text != "json") {
                      throw Error(Code::invalid, "this command has only --output json");
                  }
                  options_.form = Form::json;
              });
    }

    void declare_notation() {
        choice("--notation", "N", "Whether MOVES say where the blank goes, or the tiles: ",
               options_.settings.notation);
    }

    CLI::Option* declare_moves(const char* help) {
        return value("--moves", "MOVES", help,
                     [&](const std::string& text) { options_.moves = text; });
    }

    void declare_solve() {
        declare_search();
        choice("--output", "FORM", "", options_.form, static_cast<std::size_t>(Form::json) + 1);
        value("--order", "LETTERS", "Of all shortest solutions, the first in this order: dlru",
              [&](const std::string& text) {
                  try {
                      options_.settings.order = read_order(text);
                  } catch (const Error& error) {
                      throw Error(Code::invalid, concat("--order: ", error.what()));
                  }
              });
        app_.add_flag("--all", options_.all, "Every shortest solution of one board");
        value("--improve", "MOVES", "The fast method, starting from this solution of BOARD",
              [&](const std::string& text) { options_.moves = text; });
        declare_notation();
    }

    void declare_hint() {
        declare_search();
        declare_json("board");
    }

    void declare_check() {
        declare_moves("For one board: directions, the tiles to slide, or unsolvable");
        value("--answers", "FILE", "For many: one answer a line", [&](const std::string& path) {
            options_.answers = path;
        })->excludes("--moves");
        choice("--accept", "A", "", options_.settings.accept);
        declare_notation();
        declare_hint();
    }

    void declare_apply() {
        declare_moves("Directions, or the tiles to slide")->required();
        declare_notation();
        declare_goal();
    }

    void declare_random() {
        declare_puzzle();
        value("--distance", "D|A-B|max", "Moves from the goal, exactly",
              [&](const std::string& text) {
                  options_.draw.farthest = text == "max";
                  if (text != "max") options_.draw.distances = parse_distances(text);
              });
        value("--walk", "N", "So many random moves from the goal", [&](const std::string& text) {
            options_.draw.walk = static_cast<unsigned>(parse_count("--walk", text, max_moves));
        })->excludes("--distance");
        app_.add_flag("--unique", options_.unique, "Never repeat a board");
        declare_limits();
        value("-n", "COUNT", "How many; 1 by default",
              [&](const std::string& text) { options_.count = parse_count("-n", text); });
        value("--seed", "S", "One seed gives the same boards everywhere",
              [&](const std::string& text) { options_.seed = parse_count("--seed", text); });
    }

    void imply_fast() {
        if (!options_.words) throw Error(Code::invalid, "--improve takes one BOARD");
        if (app_.count("--method") > 0 && options_.settings.method != Method::fast) {
            throw Error(Code::invalid, "--improve is --method fast, and no other");
        }
        options_.settings.method = Method::fast;
    }

    /// The library refuses these too, but only once a board has been read.
    void require_exact_method() const {
        const char* exact = options_.command == Command::check ? "check"
                            : options_.all                     ? "--all"
                            : options_.settings.order          ? "--order"
                                                               : nullptr;
        if (exact == nullptr || options_.settings.method != Method::fast) return;
        throw Error(Code::invalid,
                    concat(exact, " needs shortest solutions, which --method fast may not find"));
    }

    /// BOARD is whatever no option took. As a positional, CLI11 would split its brackets.
    void gather_words() {
        for (const std::string& word : app_.remaining()) {
            if (word == "--") continue;
            if (is_option(word)) {
                throw Error(Code::invalid,
                            concat("there is no option ", excerpt(word), " here (see --help)"));
            }
            options_.words = options_.words ? *options_.words + ' ' + word : word;
        }
    }

    CLI::App app_{summary, "slidetb"};
    Options options_;
    std::optional<std::string> goal_;
};

}  // namespace

Options parse_options(const std::vector<std::string>& words) {
    // Setting CLI11 up takes longer than answering a board.
    if (words.empty()) return {};
    CommandLine line = sort_words(words);
    return Parser(line).parse(std::move(line.words));
}

}  // namespace slidetb::cli
