// Results go out as tuples, in the order of the fields in ../slidetb/_results.py.

#include "query/python/native/interruption.hpp"

namespace slidetb::python {
namespace {

template <class Item, std::size_t dimensions>
using Array = nb::ndarray<Item, nb::ndim<dimensions>, nb::c_contig, nb::device::cpu>;

auto span_of(const auto& array) {
    return std::span(array.data(), array.size());
}

using Cells = Array<const std::uint8_t, 3>;

void set(Settings& settings, Shape shape, const std::string& key, nb::handle value) {
    const auto text = [&] { return std::string(nb::str(value).c_str()); };
    if (key == "goal") {
        settings.goal = read_goal(text(), shape);
    } else if (key == "method") {
        settings.method = read_name<Method>(key, text());
    } else if (key == "metric") {
        settings.metric = read_name<Metric>(key, text());
    } else if (key == "heuristic") {
        settings.heuristic = read_name<Heuristic>(key, text());
    } else if (key == "notation") {
        settings.notation = read_name<Notation>(key, text());
    } else if (key == "accept") {
        settings.accept = read_name<Accept>(key, text());
    } else if (key == "order") {
        settings.order = read_order(text());
    } else if (key == "time_limit") {
        settings.time_limit = Seconds(static_cast<double>(nb::float_(value)));
    } else if (key == "threads" && !nb::try_cast(value, settings.threads)) {
        throw Error(Error::Code::invalid, "threads is a whole number from 0 up");
    }
}

template <class Result>
Result unless_given_up(Result result) {
    if (result.status == Status::gave_up) throw GaveUp(result);
    return result;
}

auto fields_of(const Solution& solution) {
    return std::tuple(solution.moves, solution.length, solution.lower_bound, name(solution.method),
                      name(solution.metric), solution.expanded, solution.generated);
}

/// A Solver for one call from Python, about boards of one shape.
class Call {
public:
    Call(const Tablebase& tablebase, std::pair<unsigned, unsigned> shape, const nb::dict& settings,
         nb::object cancelled)
        : shape_{shape.first, shape.second},
          interruption_(std::move(cancelled)),
          solver_(tablebase, settings_of(settings)) {}

    auto solve(const std::string& text, const std::optional<std::string>& known) {
        const Board board = read_board(text);
        const Solution solution = unless_given_up(interruption_.run_repeatable(
            [&] { return known ? solver_.improve(board, *known) : solver_.solve(board); }));
        return solution.status == Status::solved ? std::optional(fields_of(solution))
                                                 : std::nullopt;
    }

    auto solve_all(const std::string& text, std::size_t limit) {
        const Board board = read_board(text);
        std::vector<decltype(fields_of({}))> all;
        unless_given_up(interruption_.run([&] {
            return solver_.solve_all({board}, [&](const Solution& solution) {
                if (all.size() < limit) all.push_back(fields_of(solution));
                return all.size() < limit;
            });
        }));
        return all;
    }

    nb::object hint(const std::string& text) {
        const Board board = read_board(text);
        const Hint hint =
            unless_given_up(interruption_.run_repeatable([&] { return solver_.hint(board); }));
        if (hint.status != Status::solved) return nb::none();
        nb::list moves;
        for (const HintedMove& move : hint.moves) {
            moves.append(nb::make_tuple(move.move, move.tile, move.left, move.optimal));
        }
        return nb::make_tuple(hint.length, hint.lower_bound, moves);
    }

    auto check(const std::string& text, const std::string& answer) {
        const Board board = read_board(text);
        const Grade grade =
            interruption_.run_repeatable([&] { return solver_.check(board, answer); });
        if (grade.verdict == Verdict::gave_up) throw GaveUp(grade);
        return std::tuple(name(grade.verdict), grade.length, grade.shortest, grade.step,
                          name_of(grade.remedy));
    }

    auto solve_each(const Cells& cells, const Array<std::int16_t, 1>& lengths,
                    const Array<std::int16_t, 1>& lower_bounds) {
        std::vector<std::optional<std::string>> moves(cells.shape(0));
        const auto keep = [&](std::size_t i, const Solution& solution) {
            interruption_.throw_if_stopped();
            if (solution.status == Status::invalid) {
                throw Error(Error::Code::invalid,
                            "board " + std::to_string(i) + ": " + solution.cause);
            }
            if (solution.status == Status::unsolvable) return;
            lower_bounds.data()[i] = static_cast<std::int16_t>(solution.lower_bound);
            if (solution.status == Status::gave_up) return;
            lengths.data()[i] = static_cast<std::int16_t>(solution.length);
            moves[i] = solution.moves;
        };
        interruption_.run([&] { solver_.solve_each({shape_, span_of(cells)}, keep); });
        return moves;
    }

    void distances(const Cells& cells, const Array<std::int16_t, 1>& lengths) {
        interruption_.run([&] { solver_.distances({shape_, span_of(cells)}, span_of(lengths)); });
    }

    void best_moves(const Cells& cells, const Array<std::uint8_t, 2>& flags) {
        interruption_.run([&] { solver_.best_moves({shape_, span_of(cells)}, span_of(flags)); });
    }

    void random(const Array<std::uint8_t, 3>& boards, std::uint64_t seed,
                std::optional<std::pair<unsigned, unsigned>> distances, bool farthest,
                std::optional<unsigned> walk, bool unique) {
        Draw draw{shape_, seed, {}, farthest, walk, unique ? boards.shape(0) : 0};
        if (distances) draw.distances = {distances->first, distances->second};
        interruption_.run([&] {
            Sampler sampler(solver_, draw);
            for (std::size_t at = 0; at < boards.size(); at += draw.shape.cells()) {
                interruption_.throw_if_stopped();
                std::ranges::copy(sampler.next().cells, boards.data() + at);
            }
        });
    }

    nb::bytearray export_boards() {
        std::vector<std::uint8_t> cells;
        interruption_.run([&] {
            solver_.export_boards(shape_, [&](BoardView board, const Solution& /*solution*/) {
                interruption_.throw_if_stopped();
                cells.insert(cells.end(), board.cells.begin(), board.cells.end());
                return true;
            });
        });
        return nb::bytearray(cells.data(), cells.size());
    }

private:
    Settings settings_of(const nb::dict& given) {
        Settings settings{.threads = 0};
        for (const auto [key, value] : given) {
            set(settings, shape_, nb::cast<std::string>(key), value);
        }
        settings.cancelled = [this](const Progress& progress) {
            const auto length = progress.length > 0 ? std::optional(progress.length) : std::nullopt;
            return interruption_.asked({progress.spent.count(), progress.lower_bound, length});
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
    for (const DatabaseInfo& database : tablebase.info()) all.push_back(to_json(database));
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
        .def(nb::init<const Tablebase&, std::pair<unsigned, unsigned>, const nb::dict&,
                      nb::object>(),
             nb::arg(), nb::arg(), nb::arg(), any, nb::keep_alive<1, 2>())
        .def("solve", &Call::solve, nb::arg(), any)
        .def("solve_all", &Call::solve_all)
        .def("hint", &Call::hint)
        .def("check", &Call::check)
        .def("solve_each", &Call::solve_each, nb::arg(), output, output)
        .def("distances", &Call::distances, nb::arg(), output)
        .def("best_moves", &Call::best_moves, nb::arg(), output)
        .def("random", &Call::random, output, nb::arg(), any, nb::arg(), any, nb::arg())
        .def("export_boards", &Call::export_boards);
}

}  // namespace slidetb::python
