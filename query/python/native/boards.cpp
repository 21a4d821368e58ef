// The calls that need no tables.

#include "query/python/native/module.hpp"

namespace slidetb::python {
namespace {

using Text = std::string_view;

std::optional<Shape> shape_if_given(std::optional<Text> size) {
    return size ? std::optional(read_shape(*size)) : std::nullopt;
}

nb::list records_in(const nb::bytes& text, std::optional<Text> size, std::string field,
                    bool pairs) {
    nb::list records;
    BoardReader reader({.size = shape_if_given(size), .field = std::move(field), .pairs = pairs},
                       [&](const Record& record) {
                           records.append(nb::make_tuple(
                               name(record.kind), record.line, rows_of(record.board),
                               rows_of(record.goal), record.message, name_of(record.remedy)));
                       });
    reader.feed({text.c_str(), text.size()});
    reader.finish();
    return records;
}

}  // namespace

void bind_boards(nb::module_& module) {
    module.def("read_shape", [](Text size) {
        const Shape shape = read_shape(size);
        return std::pair(shape.rows, shape.columns);
    });
    module.def(
        "read_board",
        [](Text text, std::optional<Text> size) {
            return rows_of(read_board(text, shape_if_given(size)));
        },
        nb::arg(), nb::arg().none());
    module.def("read_boards", records_in, nb::arg(), nb::arg().none(), nb::arg(), nb::arg());
    module.def("read_goal", [](Text goal, Text size) {
        const Shape shape = read_shape(size);
        return rows_of(board_of(read_goal(goal, shape), shape));
    });
    module.def("solvable",
               [](Text board, Text goal) { return reaches(read_board(board), read_goal(goal)); });
    module.def("apply_moves", [](Text board, Text moves, Text notation, Text metric) {
        return rows_of(apply_moves(read_board(board), moves,
                                   read_name<Notation>("notation", notation),
                                   read_name<Metric>("metric", metric)));
    });
    module.def("write_moves", [](Text board, std::string moves, Text form, Text metric) {
        Solution solution;
        solution.moves = std::move(moves);
        solution.metric = read_name<Metric>("metric", metric);
        return to_text(read_board(board), solution, read_name<Form>("form", form));
    });
    module.def("rank", [](Text board) { return rank(read_board(board)); });
    module.def("unrank", [](std::uint64_t number, Text size) {
        return rows_of(unrank(number, read_shape(size)));
    });
}

}  // namespace slidetb::python
