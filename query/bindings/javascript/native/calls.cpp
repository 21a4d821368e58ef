// What ../native.ts declares. An instance of the module holds one Tablebase, and goes with it when
// JavaScript lets go.

#include <emscripten/bind.h>

#include <list>

#include "query/bindings/javascript/native/translation.hpp"

namespace slidetb::javascript {
namespace {

std::list<std::vector<std::byte>> own_databases;
std::unique_ptr<Tablebase> tablebase;  // `open` comes first

/// Null if there is no solution.
val answer(const auto& result) {
    result.throw_if_refused();
    return result.status == Status::solved ? to_js(result) : val::null();
}

/// A call's options, which include its board.
struct Request {
    explicit Request(const val& given)
        : options(given), settings(settings_of(given)), solver(*tablebase, settings) {}

    std::string text(const char* key) const {
        if (const std::optional<std::string> given = text_option(options, key)) return *given;
        throw Error(Error::Code::invalid, std::string("give the ") + key);
    }
    Shape shape() const { return size_option(options).value_or(Shape{}); }

    Board board(const val& given) const {
        const std::optional<Shape> shape = shape_of(settings.goal);
        return board_of(given, shape ? shape : size_option(options),
                        has_alike_tiles(settings.goal));
    }
    Board board() const { return board(options["board"]); }

    val options;
    Settings settings;
    Solver solver;
};

val open(const val& options) {
    std::vector<std::span<const std::byte>> databases;
    for (const val& bytes : options["databases"]) {
        auto& copy = own_databases.emplace_back(bytes["length"].as<std::size_t>());
        val(emscripten::typed_memory_view(copy.size(), reinterpret_cast<char*>(copy.data())))
            .call<void>("set", bytes);
        databases.emplace_back(copy);
    }
    if (options["builtIn"].isTrue()) {
        std::ranges::copy(built_in_databases(), std::back_inserter(databases));
    }
    tablebase = std::make_unique<Tablebase>(Tablebase::from_bytes(databases));
    return val::undefined();
}

val info(const val& /*options*/) {
    val all = val::array();
    for (const DatabaseInfo& database : tablebase->info()) {
        all.call<void>("push", val::global("JSON").call<val>("parse", to_json(database)));
    }
    return all;
}

val solve(const Request& request) {
    return answer(request.solver.solve(request.board()));
}

val look_up(const Request& request) {
    const Board board = request.board();
    return tablebase->look_up(board, request.settings.goal, request.settings.metric)
               ? answer(request.solver.solve(board))
               : val::null();
}

val improve(const Request& request) {
    return answer(request.solver.improve(request.board(), request.text("moves")));
}

val solve_all(const Request& request) {
    const std::uint64_t limit =
        count_option(request.options, "limit", UINT32_MAX).value_or(UINT32_MAX);
    const Board board = request.board();
    val all = val::array();
    if (limit == 0) return all;
    const Outcome outcome = request.solver.solve_all({board}, [&](const Solution& solution) {
        return all.call<unsigned>("push", to_js(solution)) < limit;
    });
    outcome.throw_if_refused();
    return all;
}

val hint(const Request& request) {
    return answer(request.solver.hint(request.board()));
}

val check(const Request& request) {
    const Grade grade = request.solver.check(request.board(), request.text("moves"));
    grade.throw_if_refused();
    return to_js(grade);
}

val review(const Request& request) {
    const Review found = request.solver.review(request.board(), request.text("moves"));
    return found.status == Status::unsolvable ? val::null() : to_js(found);
}

/// A typed array of `each` labels for each board.
template <class Label, std::size_t each, auto label>
val labels(const Request& request) {
    Shape shape{Shape::min_side, Shape::min_side};
    std::vector<std::uint8_t> cells;
    for (const val& given : request.options["boards"]) {
        const Board board = request.board(given);
        if (!cells.empty() && board.shape() != shape) {
            throw Error(Error::Code::invalid, "the boards of a batch have one size");
        }
        shape = board.shape();
        cells.insert(cells.end(), board.cells.begin(), board.cells.end());
    }
    std::vector<Label> found(cells.size() / shape.cells() * each);
    (request.solver.*label)({shape, cells}, found, {});
    return val(emscripten::typed_memory_view(found.size(), found.data())).call<val>("slice");
}

val random(const Request& request) {
    const Draw draw = draw_of(request.options);
    Sampler sampler(request.solver, draw);
    val boards = val::array();
    for (std::uint64_t i = 0; i < draw.count; ++i) boards.call<void>("push", to_js(sampler.next()));
    return boards;
}

val export_boards(const Request& request) {
    const val visit = request.options["visit"];
    request.solver.export_boards(request.shape(), [&](BoardView board, const Solution& solution) {
        return !visit(to_js(board), to_js(solution)).isTrue();
    });
    return val::undefined();
}

val board(const Request& request) {
    return to_js(request.board());
}

val records(const Request& request) {
    val all = val::array();
    ReadOptions reading = reading_of(request.options);
    reading.alike = has_alike_tiles(request.settings.goal);
    BoardReader reader(reading,
                       [&](const Record& record) { all.call<void>("push", to_js(record)); });
    reader.feed(request.options["text"].as<std::string>());
    reader.finish();
    return all;
}

val answers(const Request& request) {
    return value_to_js(answers_for(emscripten::vecFromJSArray<std::string>(request.options["ids"]),
                                   request.text("text")));
}

val goal(const Request& request) {
    return to_js(slidetb::board_of(request.settings.goal, request.shape()));
}

val solvable(const Request& request) {
    return val(reaches(request.board(), request.settings.goal));
}

val meets_goal(const Request& request) {
    return val(meets(request.board(), request.settings.goal));
}

val apply(const Request& request) {
    return to_js(apply_moves(request.board(), request.text("moves"), request.settings.notation,
                             request.settings.metric));
}

val board_rank(const Request& request) {
    return val(rank(request.board()));
}

val board_with_rank(const Request& request) {
    return to_js(unrank(read_count("rank", request.text("rank")), request.shape()));
}

val board_text(const Request& request) {
    return val(to_text(request.board()));
}

val solution_text(const Request& request) {
    return val(write_moves(request.board(), request.text("moves"),
                           read_name<Form>("form", request.text("form")), request.settings.metric));
}

/// An exception that left WebAssembly would leave its stack behind, so errors are returned.
template <class Argument, val (*call)(const Argument&)>
val guarded(const val& options) {
    val result = val::object();
    try {
        result.set("value", call(Argument(options)));
    } catch (const Error& error) {
        result.set("error", to_js(error));
    } catch (const std::bad_alloc&) {
        result.set("error", to_js(Error(Error::Code::gave_up, "out of memory")));
    } catch (const std::length_error&) {
        result.set("error", to_js(Error(Error::Code::gave_up, "out of memory")));
    }
    return result;
}

}  // namespace

EMSCRIPTEN_BINDINGS(slidetb) {
    using emscripten::function;
    function("open", guarded<val, open>);
    function("info", guarded<val, info>);
    function("solve", guarded<Request, solve>);
    function("lookUp", guarded<Request, look_up>);
    function("improve", guarded<Request, improve>);
    function("solveAll", guarded<Request, solve_all>);
    function("hint", guarded<Request, hint>);
    function("check", guarded<Request, check>);
    function("review", guarded<Request, review>);
    function("distances", guarded<Request, labels<std::int16_t, 1, &Solver::distances>>);
    function("bestMoves", guarded<Request, labels<std::uint8_t, 4, &Solver::best_moves>>);
    function("random", guarded<Request, random>);
    function("exportBoards", guarded<Request, export_boards>);
    function("readBoard", guarded<Request, board>);
    function("readBoards", guarded<Request, records>);
    function("readAnswers", guarded<Request, answers>);
    function("readGoal", guarded<Request, goal>);
    function("solvable", guarded<Request, solvable>);
    function("meets", guarded<Request, meets_goal>);
    function("applyMoves", guarded<Request, apply>);
    function("rank", guarded<Request, board_rank>);
    function("unrank", guarded<Request, board_with_rank>);
    function("writeBoard", guarded<Request, board_text>);
    function("writeMoves", guarded<Request, solution_text>);
}

}  // namespace slidetb::javascript
