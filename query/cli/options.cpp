#include "query/cli/options.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "query/console/arguments.hpp"

namespace slidetb::cli {
namespace {

using core::Error;
using core::Fault;

constexpr const char* summary =
    R"(Prints a shortest solution of a sliding-tile puzzle.
The letters u d l r say where the blank goes.

  slidetb [solve] [BOARD] [-i FILE...] [options]

With no BOARD and no -i, it answers the boards on standard input.
)";

constexpr const char* examples = R"(Examples:
  slidetb 2 3 4 1 5 x 7 6 8
  slidetb '4 1 2/5 0 3' --output boards
  slidetb -i boards.txt --goal spiral --output length
  slidetb hint 1 0 3/4 2 5/7 8 6
  slidetb check 1 2 3/4 5 6/0 7 8 --moves rr
  slidetb random --size 3x3 --distance 20 -n 5

Exit status: 0 answered, 1 check said no, 2 bad input, 3 database or output trouble, 4 gave up.)";

const std::vector<std::string> form_names{"moves", "length", "tiles", "slidy", "boards", "json"};

core::Method parse_method(const std::string& text) {
    for (const core::Method method : core::all_methods) {
        if (text == name(method)) return method;
    }
    throw Error(Fault::invalid,
                "--method is auto, table, bfs, bidirectional, astar or idastar, not ",
                core::excerpt(text));
}

core::MoveOrder parse_order(const std::string& text) {
    std::vector<core::Move> moves;
    for (const char letter : text) {
        if (const auto move = core::move_named(letter)) moves.push_back(*move);
    }
    if (text.size() != 4 || !std::ranges::is_permutation(moves, core::all_moves)) {
        throw Error(Fault::invalid, "--order is the letters u, d, l and r in some order, not ",
                    core::excerpt(text));
    }
    return {moves[0], moves[1], moves[2], moves[3]};
}

/// Declares options on CLI11's commands, and gathers their values.
class Parser {
public:
    Parser() {
        app_.set_version_flag("--version", "slidetb " SLIDETB_VERSION);
        app_.footer(examples)->require_subcommand(0, 1)->allow_extras();
        app_.get_formatter()->column_width(26);
        declare_solve(app_);
        add(Command::solve, "solve", "Solve boards (the default)", &Parser::declare_solve);
        add(Command::hint, "hint",
            "BOARD: each legal move, best first, with its tile and the moves left",
            &Parser::declare_search);
        add(Command::check, "check", "BOARD: grade a solution", &Parser::declare_check);
        add(Command::random, "random", "Draw solvable boards uniformly", &Parser::declare_random);
        add(Command::export_boards, "export", "Every solvable board of a size, as CSV",
            &Parser::declare_export);
        add(Command::info, "info", "The databases found, and what they hold",
            &Parser::declare_info);
        add(Command::rank, "rank", "BOARD: its Cantor rank", &Parser::declare_size);
        add(Command::unrank, "unrank", "N: the board with that Cantor rank", &Parser::declare_size);
    }

    Options parse(int argc, const char* const* argv) && {
        try {
            app_.parse(argc, argv);
        } catch (const CLI::Success& request) {
            std::ostringstream text;
            app_.exit(request, text);
            options_.command = Command::print;
            options_.text = text.str();
            return options_;
        } catch (const CLI::ParseError& error) {
            throw Error(Fault::invalid, error.what(), " (see --help)");
        }
        gather_words();
        if (goal_) options_.given_goal = parse_goal(*goal_, options_.size);
        if (const core::Goal goal = options_.goal();
            const auto* board = std::get_if<core::Board>(&goal)) {
            options_.size_from_goal = !options_.size;
            options_.size = board->shape();
        }
        options_.threads = parse_threads(threads_);
        return options_;
    }

private:
    using Declare = void (Parser::*)(CLI::App&);

    /// Only the command that is used declares its options, which keeps start-up short.
    void add(Command command, const char* name, const char* description, Declare declare) {
        CLI::App* app = app_.add_subcommand(name, description)->footer("");
        app->preparse_callback([=, this](std::size_t) {
            options_.command = command;
            (this->*declare)(*app);
        });
    }

    static CLI::Option* value(CLI::App& app, const char* name, const char* type, const char* help,
                              const std::function<void(const std::string&)>& take) {
        return app.add_option_function<std::string>(name, take, help)->type_name(type);
    }

    void declare_size(CLI::App& app) {
        value(app, "--size", "RxC", "Rows and columns, where the text does not show them",
              [&](const std::string& text) { options_.size = parse_size("--size", text); });
    }

    void declare_puzzle(CLI::App& app) {
        value(app, "--goal", "GOAL", "last (1 2 ... blank; the default), first, spiral, or a board",
              [&](const std::string& text) { goal_ = text; });
        declare_size(app);
        value(app, "--db", "PATH", "A database, or a folder of them, to use alone; may repeat",
              [](const std::string&) {})
            ->take_all()
            ->each([&](const std::string& path) { options_.databases.emplace_back(path); });
    }

    void declare_threads(CLI::App& app) {
        value(app, "--threads", "N", "Default: all cores",
              [&](const std::string& text) { threads_ = text; });
    }

    void declare_search(CLI::App& app) {
        declare_puzzle(app);
        value(app, "--method", "M",
              "auto (the default), table, bfs, bidirectional, astar or idastar",
              [&](const std::string& text) { options_.method = parse_method(text); });
        value(app, "--time-limit", "SECONDS", "For each board; 60 by default, 0 for none",
              [&](const std::string& text) {
                  options_.time_limit = core::Seconds(parse_number<double>("--time-limit", text));
              });
        declare_threads(app);
    }

    void declare_solve(CLI::App& app) {
        app.add_option("-i,--input", options_.inputs, "Files of boards; - is standard input")
            ->type_name("FILE");
        declare_search(app);
        value(app, "--output", "FORM", "moves (the default), length, tiles, slidy, boards or json",
              [&](const std::string& text) { options_.form = parse_form(text); });
        value(app, "--order", "LETTERS", "Of all shortest solutions, the first in this order: dlru",
              [&](const std::string& text) { options_.order = parse_order(text); });
        app.add_flag("--all", options_.all, "Every shortest solution of one board");
        app.add_flag("--pairs", options_.pairs, "The input alternates start and goal")
            ->excludes("--goal");
    }

    void declare_check(CLI::App& app) {
        value(app, "--moves", "MOVES", "Letters of either case, or unsolvable",
              [&](const std::string& text) { options_.moves = text; })
            ->required();
        declare_search(app);
    }

    void declare_random(CLI::App& app) {
        declare_puzzle(app);
        value(app, "--distance", "D|A-B|max", "Moves from the goal; needs a move table",
              [&](const std::string& text) { options_.distance = text; });
        value(app, "-n", "COUNT", "How many; 1 by default", [&](const std::string& text) {
            options_.count = parse_number<std::uint64_t>("-n", text);
        });
        value(app, "--seed", "S", "One seed gives the same boards everywhere",
              [&](const std::string& text) {
                  options_.seed = parse_number<std::uint64_t>("--seed", text);
              });
    }

    void declare_export(CLI::App& app) {
        declare_puzzle(app);
        declare_threads(app);
    }

    void declare_info(CLI::App& app) {
        declare_puzzle(app);
        value(app, "--output", "json", "One JSON object for each database",
              [&](const std::string& text) {
                  if (text != "json") throw Error(Fault::invalid, "info has only --output json");
                  options_.form = Form::json;
              });
    }

    static Form parse_form(const std::string& text) {
        const auto found = std::ranges::find(form_names, text);
        if (found != form_names.end()) return static_cast<Form>(found - form_names.begin());
        throw Error(Fault::invalid, "--output is moves, length, tiles, slidy, boards or json, not ",
                    core::excerpt(text));
    }

    /// BOARD is whatever no option took. As a positional, CLI11 would split its brackets.
    void gather_words() {
        for (const std::string& word : app_.remaining(true)) {
            if (word == "--") continue;
            if (word.size() > 1 && word[0] == '-' && std::isdigit(word[1] & 0xFF) == 0) {
                throw Error(Fault::invalid, "there is no option ", core::excerpt(word),
                            " here (see --help)");
            }
            options_.words = options_.words ? *options_.words + ' ' + word : word;
        }
    }

    CLI::App app_{summary, "slidetb"};
    Options options_;
    std::optional<std::string> goal_;
    std::string threads_;
};

}  // namespace

Options parse_options(int argc, const char* const* argv) {
    if (argc > 1) return Parser().parse(argc, argv);
    // Setting CLI11 up takes longer than answering a board.
    Options defaults;
    defaults.threads = parse_threads({});
    return defaults;
}

}  // namespace slidetb::cli
