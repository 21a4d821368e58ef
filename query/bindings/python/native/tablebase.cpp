#include "query/bindings/python/native/interruption.hpp"

namespace slidetb::python {
namespace {

using Cells = Array<const std::uint8_t, 3>;

/// A Solver for one call from Python, about boards of one shape.
class Call {
public:
    Call(const Tablebase& tablebase, std::pair<unsigned, unsigned> shape, const GivenGoal& goal,
         const Words& settings, nb::object cancelled, nb::object progress)
        : shape_{shape.first, shape.second},
          interruption_(std::move(cancelled), std::move(progress)),
          solver_(tablebase, settings_of(goal, settings)) {}

    nb::object solve(const Board& board, const std::optional<std::string>& known) {
        return to_python(
            ask_for([&] { return known ? solver_.improve(board, *known) : solver_.solve(board); }));
    }

    /// Giving up is a result here, which counts its nodes.
    nb::object solve_part(const Board& board) {
        Solution solution;
        interruption_.run([&] { solution = solver_.solve(board); });
        return to_python(solution);
    }

    nb::object solve_all(const Board& board, std::size_t limit) {
        std::vector<Solution> all;
        ask_for([&] {
            return solver_.solve_all({board}, [&](const Solution& solution) {
                if (all.size() < limit) all.push_back(solution);
                return all.size() < limit;
            });
        });
        return to_python(all);
    }

    nb::object hint(const Board& board) {
        return to_python(ask_for([&] { return solver_.hint(board); }));
    }

    nb::object check(const Board& board, const std::string& answer) {
        return to_python(ask_for([&] { return solver_.check(board, answer); }));
    }

    nb::object hint_each(const Cells& cells) {
        return each<Hint>([&](const auto& keep) { solver_.hint_each(problems_in(cells), keep); });
    }

    nb::object check_each(const Cells& cells, const std::vector<std::string>& answers) {
        std::vector<Problem> problems = problems_in(cells);
        if (answers.size() != problems.size()) {
            throw Error(Error::Code::invalid, "each board needs one answer");
        }
        for (std::size_t i = 0; i < answers.size(); ++i) problems[i].answer = answers[i];
        return each<Grade>([&](const auto& keep) { solver_.check_each(problems, keep); });
    }

    void label(const Cells& cells, const Array<std::int32_t, 2>& labels,
               const std::optional<Array<std::uint8_t, 2>>& flags) {
        std::vector<Label> found(labels.size() / 3);
        interruption_.run([&] {
            const Boards boards{shape_, span_of(cells)};
            flags ? solver_.label(boards, found, span_of(*flags), counting())
                  : solver_.label(boards, found, counting());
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
        return to_python(review);
    }

    auto solve_each(const Cells& cells, const Array<std::int32_t, 1>& lengths,
                    const Array<std::int32_t, 1>& lower_bounds) {
        std::vector<std::optional<std::string>> moves(cells.shape(0));
        const auto keep = [&](std::size_t i, const Solution& solution) {
            interruption_.throw_if_stopped();
            interruption_.advance();
            if (solution.status == Status::invalid) {
                throw Error(Error::Code::invalid,
                            "board " + std::to_string(i) + ": " + solution.cause);
            }
            if (solution.status == Status::unsolvable) return;
            lower_bounds.data()[i] = static_cast<std::int32_t>(solution.lower_bound);
            if (solution.status != Status::solved) return;
            lengths.data()[i] = static_cast<std::int32_t>(solution.length);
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

    void random(const Array<std::uint8_t, 3>& boards, const Words& options) {
        Draw draw{.shape = shape_, .count = boards.shape(0)};
        read_settings(draw, options);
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

    /// Each result that `ask` hands to its argument.
    template <class Result, class Ask>
    nb::object each(Ask ask) {
        std::vector<Result> all;
        interruption_.run([&] {
            ask([&](std::size_t /*index*/, const Result& result) {
                interruption_.throw_if_stopped();
                interruption_.advance();
                all.push_back(result);
            });
        });
        return to_python(all);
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
        read_settings(settings, given);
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

Tablebase tablebase_in(const std::vector<Array<const std::uint8_t, 1>>& databases, bool built_in) {
    std::vector<std::span<const std::byte>> views;
    views.reserve(databases.size());
    for (const auto& bytes : databases) views.push_back(std::as_bytes(span_of(bytes)));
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
        .def_static("from_bytes", tablebase_in, output, nb::arg(), nb::keep_alive<0, 1>())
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
        .def("label", &Call::label, nb::arg(), output, nb::arg().noconvert().none())
        .def("review", &Call::review)
        .def("solve_each", &Call::solve_each, nb::arg(), output, output)
        .def("distances", &Call::distances, nb::arg(), output)
        .def("best_moves", &Call::best_moves, nb::arg(), output)
        .def("random", &Call::random, output, nb::arg())
        .def("export_boards", &Call::export_boards);
}

}  // namespace slidetb::python
