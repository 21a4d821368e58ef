// Results go out as tuples, in the order of the fields in ../slidetb/_results.py.

#include "query/bindings/python/native/interruption.hpp"

namespace slidetb::python {
namespace {

/// The names of settings, and their values.
using Words = std::vector<std::pair<std::string, std::string>>;
using Cells = Array<const std::uint8_t, 3>;

auto fields_of(const Solution& solution) {
    return std::tuple(solution.moves, solution.length, solution.lower_bound, name(solution.method),
                      name(solution.metric), solution.expanded, solution.generated,
                      solution.deepest, solution.frontier, solution.seconds.count());
}

auto fields_of(const Hint& hint) {
    std::vector<std::tuple<std::string, unsigned, unsigned, bool>> moves;
    moves.reserve(hint.moves.size());
    for (const auto& [move, tile, left, optimal] : hint.moves) {
        moves.emplace_back(move, tile, left, optimal);
    }
    return std::tuple(name(hint.status), hint.length, hint.lower_bound, moves);
}

auto fields_of(const Grade& grade) {
    return std::tuple(name(grade.verdict), grade.length, grade.shortest, grade.step,
                      name_of(grade.remedy), grade.cause);
}

/// A Solver for one call from Python, about boards of one shape.
class Call {
public:
    Call(const Tablebase& tablebase, std::pair<unsigned, unsigned> shape, const GivenGoal& goal,
         const Words& settings, nb::object cancelled, nb::object progress)
        : shape_{shape.first, shape.second},
          interruption_(std::move(cancelled), std::move(progress)),
          solver_(tablebase, settings_of(goal, settings)) {}

    auto solve(const Board& board, const std::optional<std::string>& known) {
        const Solution solution =
            ask_for([&] { return known ? solver_.improve(board, *known) : solver_.solve(board); });
        return solution.status == Status::solved ? std::optional(fields_of(solution))
                                                 : std::nullopt;
    }

    /// The status, the digest of the tables, and what there is of a solution.
    auto solve_part(const Board& board) {
        const Solution solution = ask_for([&] { return solver_.solve(board); });
        return std::tuple(name(solution.status), solution.tables, fields_of(solution));
    }

    auto solve_all(const Board& board, std::size_t limit) {
        std::vector<decltype(fields_of(Solution{}))> all;
        ask_for([&] {
            return solver_.solve_all({board}, [&](const Solution& solution) {
                if (all.size() < limit) all.push_back(fields_of(solution));
                return all.size() < limit;
            });
        });
        return all;
    }

    auto hint(const Board& board) {
        return fields_of(ask_for([&] { return solver_.hint(board); }));
    }

    auto check(const Board& board, const std::string& answer) {
        return fields_of(ask_for([&] { return solver_.check(board, answer); }));
    }

    auto hint_each(const Cells& cells) {
        return each<Hint>([&](const auto& keep) { solver_.hint_each(problems_in(cells), keep); });
    }

    auto check_each(const Cells& cells, const std::vector<std::string>& answers) {
        std::vector<Problem> problems = problems_in(cells);
        if (answers.size() != problems.size()) {
            throw Error(Error::Code::invalid, "each board needs one answer");
        }
        for (std::size_t i = 0; i < answers.size(); ++i) problems[i].answer = answers[i];
        return each<Grade>([&](const auto& keep) { solver_.check_each(problems, keep); });
    }

    void label(const Cells& cells, const Array<std::int32_t, 2>& labels) {
        std::vector<Label> found(labels.size() / 3);
        interruption_.run([&] {
            solver_.label({shape_, span_of(cells)}, found, counting());
            interruption_.throw_if_stopped();
        });
        for (std::int32_t* next = labels.data(); const auto& [status, length, bound] : found) {
            next = std::ranges::copy(std::array{static_cast<std::int32_t>(status), length, bound},
                                     next)
                       .out;
        }
    }

    nb::object review(const Board& board, const std::string& moves) {
        Review review;
        interruption_.run([&] { review = solver_.review(board, moves); });
        if (review.status == Status::unsolvable) return nb::none();
        nb::list steps;
        for (const auto& [move, tile, left, lost, best] : review.steps) {
            steps.append(nb::make_tuple(move, tile, left, lost, best));
        }
        return nb::make_tuple(review.length, review.shortest, review.lower_bound, steps);
    }

    auto solve_each(const Cells& cells, const Array<std::int16_t, 1>& lengths,
                    const Array<std::int16_t, 1>& lower_bounds) {
        std::vector<std::optional<std::string>> moves(cells.shape(0));
        const auto keep = [&](std::size_t i, const Solution& solution) {
            interruption_.throw_if_stopped();
            interruption_.advance();
            if (solution.status == Status::invalid) {
                throw Error(Error::Code::invalid,
                            "board " + std::to_string(i) + ": " + solution.cause);
            }
            if (solution.status == Status::unsolvable) return;
            lower_bounds.data()[i] = static_cast<std::int16_t>(solution.lower_bound);
            if (solution.status != Status::solved) return;
            lengths.data()[i] = static_cast<std::int16_t>(solution.length);
            moves[i] = solution.moves;
        };
        interruption_.run([&] { solver_.solve_each({shape_, span_of(cells)}, keep); });
        return moves;
    }

    void distances(const Cells& cells, const Array<std::int16_t, 1>& lengths) {
        interruption_.run([&] {
            solver_.distances({shape_, span_of(cells)}, span_of(lengths), counting());
        });
    }

    void best_moves(const Cells& cells, const Array<std::uint8_t, 2>& flags) {
        interruption_.run([&] {
            solver_.best_moves({shape_, span_of(cells)}, span_of(flags), counting());
        });
    }

    void random(const Array<std::uint8_t, 3>& boards, std::uint64_t seed,
                std::optional<std::pair<unsigned, unsigned>> distances, bool farthest,
                std::optional<unsigned> walk, bool unique, bool direct, bool balanced) {
        Draw draw{shape_, seed, {}, farthest, walk, unique ? boards.shape(0) : 0, direct, balanced};
        if (distances) draw.distances = {distances->first, distances->second};
        interruption_.run([&] {
            Sampler sampler(solver_, draw);
            for (std::size_t at = 0; at < boards.size(); at += draw.shape.cells()) {
                interruption_.throw_if_stopped();
                std::ranges::copy(sampler.next().cells, boards.data() + at);
                interruption_.advance();
            }
        });
    }

    nb::bytearray export_boards() {
        std::vector<std::uint8_t> cells;
        interruption_.run([&] {
            solver_.export_boards(shape_, [&](BoardView board, const Solution& /*solution*/) {
                interruption_.throw_if_stopped();
                interruption_.advance();
                cells.insert(cells.end(), board.cells.begin(), board.cells.end());
                return true;
            });
        });
        return nb::bytearray(cells.data(), cells.size());
    }

private:
    Solver::Done counting() {
        return [this](std::size_t boards) { interruption_.advance(boards); };
    }

    std::vector<Problem> problems_in(const Cells& cells) const {
        std::vector<Problem> problems(cells.shape(0));
        for (std::size_t i = 0; i < problems.size(); ++i) {
            problems[i].board = {shape_,
                                 span_of(cells).subspan(i * shape_.cells(), shape_.cells())};
        }
        return problems;
    }

    /// The fields of each result that `ask` hands to its argument.
    template <class Result, class Ask>
    std::vector<decltype(fields_of(Result{}))> each(Ask ask) {
        std::vector<decltype(fields_of(Result{}))> all;
        interruption_.run([&] {
            ask([&](std::size_t /*index*/, const Result& result) {
                interruption_.throw_if_stopped();
                interruption_.advance();
                all.push_back(fields_of(result));
            });
        });
        return all;
    }

    /// Throws if the result is a refusal.
    template <class Ask>
    std::invoke_result_t<Ask> ask_for(Ask ask) {
        std::invoke_result_t<Ask> result;
        interruption_.run([&] { result = ask(); });
        result.throw_if_refused();
        return result;
    }

    Settings settings_of(const GivenGoal& goal, const Words& given) {
        Settings settings{.goal = goal_of(goal, shape_), .threads = 0};
        for (const auto& [key, value] : given) {
            if (!read_setting(settings, key, value)) {
                throw nb::type_error(("there is no setting " + key).c_str());
            }
        }
        settings.cancelled = [this](const Progress& progress) {
            if (progress.goal == nullptr) return interruption_.asked();
            const auto length = progress.length > 0 ? std::optional(progress.length) : std::nullopt;
            return interruption_.asked(
                std::tuple(progress.spent.count(), progress.lower_bound, length));
        };
        return settings;
    }

    Shape shape_;
    Interruption<std::tuple<double, unsigned, std::optional<unsigned>>> interruption_;
    Solver solver_;
};

Tablebase tablebase_in(const std::vector<nb::bytes>& databases, bool built_in) {
    std::vector<std::span<const std::byte>> views;
    views.reserve(databases.size());
    for (const nb::bytes& bytes : databases) {
        views.emplace_back(static_cast<const std::byte*>(bytes.data()), bytes.size());
    }
    if (built_in) std::ranges::copy(built_in_databases(), std::back_inserter(views));
    return Tablebase::from_bytes(views);
}

std::vector<std::string> info_as_json(const Tablebase& tablebase) {
    std::vector<std::string> all;
    for (const DatabaseInfo& database : without_gil([&] { return tablebase.info(); })) {
        all.push_back(to_json(database));
    }
    return all;
}

std::vector<nb::bytes> warnings_as_bytes(const Tablebase& tablebase) {
    std::vector<nb::bytes> all;
    for (const std::string& warning : tablebase.warnings()) all.emplace_back(warning.c_str());
    return all;
}

}  // namespace

void bind_tablebase(nb::module_& module) {
    const auto any = nb::arg().none();
    const auto output = nb::arg().noconvert();  // or the results could go into a copy

    nb::class_<Tablebase>(module, "Tablebase")
        .def(nb::init<const std::vector<std::filesystem::path>&>())
        .def_static("from_bytes", tablebase_in, nb::keep_alive<0, 1>())
        .def("info", info_as_json)
        .def("warnings", warnings_as_bytes);

    nb::class_<Call>(module, "Call")
        .def(nb::init<const Tablebase&, std::pair<unsigned, unsigned>, const GivenGoal&,
                      const Words&, nb::object, nb::object>(),
             nb::arg(), nb::arg(), nb::arg(), nb::arg(), any, any, nb::keep_alive<1, 2>())
        .def("solve", &Call::solve, nb::arg(), any)
        .def("solve_part", &Call::solve_part)
        .def("solve_all", &Call::solve_all)
        .def("hint", &Call::hint)
        .def("check", &Call::check)
        .def("hint_each", &Call::hint_each)
        .def("check_each", &Call::check_each)
        .def("label", &Call::label, nb::arg(), output)
        .def("review", &Call::review)
        .def("solve_each", &Call::solve_each, nb::arg(), output, output)
        .def("distances", &Call::distances, nb::arg(), output)
        .def("best_moves", &Call::best_moves, nb::arg(), output)
        .def("random", &Call::random, output, nb::arg(), any, nb::arg(), any, nb::arg(), nb::arg(),
             nb::arg())
        .def("export_boards", &Call::export_boards);
}

}  // namespace slidetb::python
