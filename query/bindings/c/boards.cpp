#include "common/c/translation.hpp"
#include "slidetb/slidetb.h"
#include "slidetb/slidetb.hpp"

using namespace slidetb;
using namespace slidetb::c;

slidetb_status slidetb_apply(const slidetb_puzzle* puzzle, uint8_t* cells, const char* moves,
                             slidetb_notation notation, slidetb_metric metric,
                             slidetb_error* error) {
    return guarded(error, [&] {
        write_cells(
            slidetb::apply_moves(view_of(puzzle, cells), required(moves),
                                 enum_of(notation, Notation::slidy), enum_of(metric, Metric::mtm)),
            cells);
    });
}

slidetb_status slidetb_read_goal(const char* text, unsigned rows, unsigned columns, uint8_t* cells,
                                 slidetb_error* error) {
    return guarded(error, [&] {
        const Shape shape{rows, columns};
        write_cells(board_of(read_goal(required(text), shape), shape), cells);
    });
}

slidetb_status slidetb_read_boards(const char* text, size_t length,
                                   const slidetb_read_options* options,
                                   void (*visit)(void* context, const slidetb_record* record),
                                   void* context, slidetb_error* error) {
    return guarded(error, [&] {
        const slidetb_read_options given = read_sized(options);
        ReadOptions reading{.field = given.field != nullptr ? given.field : "",
                            .pairs = given.pairs != 0,
                            .layout = enum_of(given.layout, FileLayout::json),
                            .whole = true,
                            .alike = given.alike != 0,
                            .ids = true};
        if (given.rows != 0 || given.columns != 0) reading.size = {given.rows, given.columns};
        BoardReader reader(reading, [&](const Record& found) {
            const std::string message(found.message);
            const std::string id(found.id);
            const bool is_board = found.goal != nullptr && is_one_board(*found.goal);
            const Board goal = is_board ? board_of(*found.goal, found.board.shape) : Board{};
            const std::string less =
                found.goal != nullptr && !is_board ? goal_text(*found.goal) : "";
            const slidetb_record record{sizeof record,
                                        static_cast<slidetb_record_kind>(found.kind),
                                        found.line,
                                        {found.board.shape.rows, found.board.shape.columns,
                                         is_board ? goal.cells.data() : nullptr},
                                        found.board.cells.data(),
                                        message.c_str(),
                                        static_cast<slidetb_remedy>(found.remedy),
                                        less.empty() ? nullptr : less.c_str(),
                                        id.empty() ? nullptr : id.c_str()};
            required(visit)(context, &record);
        });
        reader.feed({required(text), length});
        reader.finish();
    });
}

slidetb_status slidetb_read_answers(const char* text, size_t length, const char* const* ids,
                                    size_t count,
                                    void (*visit)(void* context, const char* moves,
                                                  const char* fault),
                                    void* context, slidetb_error* error) {
    return guarded(error, [&] {
        std::vector<std::string> own(count);
        for (size_t i = 0; i < count; ++i) own[i] = required(ids)[i] != nullptr ? ids[i] : "";
        for (const Answer& answer : answers_for(own, {required(text), length})) {
            required(visit)(context, answer.moves ? answer.moves->c_str() : nullptr,
                            answer.fault.c_str());
        }
    });
}

slidetb_status slidetb_write_board(const slidetb_puzzle* puzzle, const uint8_t* cells, char* text,
                                   size_t size, slidetb_error* error) {
    return guarded(error,
                   [&] { return write_text(to_text(view_of(puzzle, cells)), text, size, error); });
}

slidetb_status slidetb_write_moves(const slidetb_puzzle* puzzle, const uint8_t* cells,
                                   const char* moves, slidetb_form form, slidetb_metric metric,
                                   char* text, size_t size, slidetb_error* error) {
    return guarded(error, [&] {
        constexpr std::array forms{Form::tiles, Form::slidy, Form::boards, Form::steps};
        return write_text(
            write_moves(view_of(puzzle, cells), required(moves),
                        forms[enum_of(form, forms.size() - 1)], enum_of(metric, Metric::mtm)),
            text, size, error);
    });
}
