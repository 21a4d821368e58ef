// The calls that need no tables.

#include "query/bindings/python/native/interruption.hpp"

namespace slidetb::python {
namespace {

using Text = std::string_view;

std::optional<Shape> shape_if_given(std::optional<Text> size) {
    return size ? std::optional(read_shape(*size)) : std::nullopt;
}

nb::list records_in(const nb::bytes& bytes, const Words& options) {
    ReadOptions reading{.whole = true, .ids = true};
    read_settings(reading, options);
    nb::list records;
    BoardReader reader(reading, [&](const Record& record) { records.append(to_python(record)); });
    const Text text(bytes.c_str(), bytes.size());
    constexpr std::size_t piece = std::size_t{1} << 16U;
    for (std::size_t at = 0; at < text.size(); at += piece) {
        without_gil([] { return true; });  // so that other threads get a turn
        if (PyErr_CheckSignals() != 0) throw nb::python_error();
        reader.feed(text.substr(at, piece));
    }
    reader.finish();
    return records;
}

void step_each(const Array<std::uint8_t, 3>& boards, const Array<const std::uint8_t, 1>& moves,
               const Array<std::uint8_t, 1>& legal) {
    const Shape shape{static_cast<unsigned>(boards.shape(1)),
                      static_cast<unsigned>(boards.shape(2))};
    Interruption<std::tuple<>>(nb::none(), nb::none()).run([&] {
        step(shape, span_of(boards), span_of(moves), span_of(legal));
    });
}

}  // namespace

void bind_boards(nb::module_& module) {
    module.def("read_shape", [](Text size) {
        const Shape shape = read_shape(size);
        return std::pair(shape.rows, shape.columns);
    });
    module.def(
        "read_board",
        [](Text text, std::optional<Text> size, bool alike) {
            return read_board(text, shape_if_given(size), alike);
        },
        nb::arg(), nb::arg().none(), nb::arg());
    module.def(
        "board_from",
        [](const std::vector<double>& numbers, std::optional<Text> size, bool alike) {
            return board_from(numbers, shape_if_given(size), alike);
        },
        nb::arg(), nb::arg().none(), nb::arg());
    module.def("read_boards", records_in);
    module.def("read_answers", [](const nb::bytes& text, const std::vector<std::string>& ids) {
        return to_python(answers_for(ids, {text.c_str(), text.size()}));
    });
    module.def("read_goal", [](const GivenGoal& goal, Text size) {
        const Shape shape = read_shape(size);
        return board_of(goal_of(goal, shape), shape);
    });
    module.def("solvable", [](const Board& board, const GivenGoal& goal) {
        return reaches(board, goal_of(goal, board.shape()));
    });
    module.def("meets", [](const Board& board, const GivenGoal& goal) {
        return meets(board, goal_of(goal, board.shape()));
    });
    module.def("apply_moves", [](const Board& board, Text moves, Text notation, Text metric) {
        return apply_moves(board, moves, read_name<Notation>("notation", notation),
                           read_name<Metric>("metric", metric));
    });
    module.def("write_moves", [](const Board& board, Text moves, Text form, Text metric) {
        return write_moves(board, moves, read_name<Form>("form", form),
                           read_name<Metric>("metric", metric));
    });
    module.def("step", step_each, nb::arg().noconvert(), nb::arg(), nb::arg().noconvert());
    module.def("rank", [](const Board& board) { return rank(board); });
    module.def("unrank",
               [](std::uint64_t number, Text size) { return unrank(number, read_shape(size)); });
}

}  // namespace slidetb::python
