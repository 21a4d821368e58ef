#include "common/text/joined.hpp"
#include "common/text/parse_board.hpp"
#include "query/bindings/c/lookup/handle.hpp"
#include "slidetb/slidetb.hpp"

namespace slidetb::c {
namespace {

Settings settings_of(const slidetb_puzzle* puzzle, const slidetb_settings* theirs) {
    const slidetb_settings given = read_sized(theirs);
    Settings settings{.goal = goal_of(puzzle),
                      .method = enum_of(given.method, Method::greedy),
                      .metric = enum_of(given.metric, Metric::mtm),
                      .heuristic = enum_of(given.heuristic, Heuristic::misplaced),
                      .threads = threads_of(given.threads),
                      .notation = enum_of(given.notation, Notation::slidy),
                      .accept = enum_of(given.accept, Accept::valid)};
    if (given.goal != nullptr) settings.goal = core::parse_goal(given.goal, shape_of(puzzle));
    if (given.weight != 0) settings.weight = given.weight;
    if (given.max_length != nullptr) settings.max_length = *given.max_length;
    if (given.part != 0 || given.parts != 0) settings.part = {given.part, given.parts};
    if (given.order != nullptr) settings.order = read_order(given.order);
    if (given.time_limit != 0) {
        settings.time_limit =
            Seconds(given.time_limit == SLIDETB_NO_TIME_LIMIT ? 0 : given.time_limit);
    }
    if (given.cancelled != nullptr) {
        settings.cancelled = [given](const Progress&) {
            return given.cancelled(given.context) != 0;
        };
    }
    return settings;
}

Solver solver_of(const slidetb_tablebase* tablebase, const slidetb_puzzle* puzzle,
                 const slidetb_settings* settings) {
    return Solver(*required(tablebase), settings_of(puzzle, settings));
}

slidetb_status conclude(const Outcome& outcome, slidetb_error* error) {
    outcome.throw_if_refused();
    if (outcome.status == Status::none) {
        return fail(error, SLIDETB_NONE, "no solution is that short");
    }
    return solvable_if(outcome.status == Status::solved, error);
}

/// For a short call that has found no solution.
slidetb_status why_none(const slidetb_puzzle* puzzle, const uint8_t* cells,
                        const slidetb_settings* settings, slidetb_error* error) {
    const bool solvable = reaches(view_of(puzzle, cells), settings_of(puzzle, settings).goal);
    return conclude({solvable ? Status::none : Status::unsolvable}, error);
}

Boards boards_of(const slidetb_puzzle* puzzle, const uint8_t* cells, size_t count) {
    const Shape shape = shape_of(puzzle);
    return {shape, {count > 0 ? required(cells) : cells, count * shape.cells()}};
}

slidetb_solution to_c(const Solution& solution) {
    constexpr std::array statuses{SLIDETB_OK, SLIDETB_UNSOLVABLE, SLIDETB_INVALID, SLIDETB_GAVE_UP,
                                  SLIDETB_NONE};
    return {sizeof(slidetb_solution),
            statuses[static_cast<std::size_t>(solution.status)],
            static_cast<slidetb_method>(solution.method),
            solution.length,
            solution.lower_bound,
            solution.expanded,
            solution.generated,
            static_cast<slidetb_remedy>(solution.remedy),
            solution.deepest,
            solution.frontier,
            solution.seconds.count()};
}

slidetb_status deliver(const Solution& found, slidetb_solution* solution, char* moves, size_t size,
                       slidetb_error* error) {
    if (solution != nullptr) write_sized(solution, to_c(found));
    return found.status == Status::solved ? write_text(found.moves, moves, size, error)
                                          : conclude(found, error);
}

int to_c(std::optional<unsigned> number) {
    return number ? static_cast<int>(*number) : -1;
}

}  // namespace
}  // namespace slidetb::c

using namespace slidetb;
using namespace slidetb::c;

slidetb_status slidetb_reaches(const slidetb_puzzle* puzzle, const uint8_t* cells,
                               const slidetb_settings* settings, slidetb_error* error) {
    return guarded(error, [&] {
        return solvable_if(reaches(view_of(puzzle, cells), settings_of(puzzle, settings).goal),
                           error);
    });
}

slidetb_status slidetb_solve(const slidetb_tablebase* tablebase, const slidetb_puzzle* puzzle,
                             const uint8_t* cells, const slidetb_settings* settings, char* moves,
                             size_t size, slidetb_error* error) {
    return guarded(error, [&] {
        const auto found = required(tablebase)->solve(copy_of(view_of(puzzle, cells)),
                                                      settings_of(puzzle, settings));
        return found ? write_text(*found, moves, size, error)
                     : why_none(puzzle, cells, settings, error);
    });
}

slidetb_status slidetb_distance(const slidetb_tablebase* tablebase, const slidetb_puzzle* puzzle,
                                const uint8_t* cells, const slidetb_settings* settings,
                                unsigned* distance, slidetb_error* error) {
    return guarded(error, [&] {
        unsigned& result = *required(distance);
        const auto found = required(tablebase)->distance(copy_of(view_of(puzzle, cells)),
                                                         settings_of(puzzle, settings));
        if (found) result = *found;
        return found ? SLIDETB_OK : why_none(puzzle, cells, settings, error);
    });
}

slidetb_status slidetb_next_move(const slidetb_tablebase* tablebase, const slidetb_puzzle* puzzle,
                                 const uint8_t* cells, const slidetb_settings* settings, char* move,
                                 slidetb_error* error) {
    return guarded(error, [&] {
        char& result = *required(move);
        const auto found = required(tablebase)->solve(copy_of(view_of(puzzle, cells)),
                                                      settings_of(puzzle, settings));
        if (found) result = *found->c_str();
        return found ? SLIDETB_OK : why_none(puzzle, cells, settings, error);
    });
}

slidetb_status slidetb_search(const slidetb_tablebase* tablebase, const slidetb_puzzle* puzzle,
                              const uint8_t* cells, const slidetb_settings* settings,
                              slidetb_solution* solution, char* moves, size_t size,
                              slidetb_error* error) {
    return guarded(error, [&] {
        return deliver(solver_of(tablebase, puzzle, settings).solve(view_of(puzzle, cells)),
                       solution, moves, size, error);
    });
}

slidetb_status slidetb_improve(const slidetb_tablebase* tablebase, const slidetb_puzzle* puzzle,
                               const uint8_t* cells, const char* known,
                               const slidetb_settings* settings, slidetb_solution* solution,
                               char* moves, size_t size, slidetb_error* error) {
    return guarded(error, [&] {
        return deliver(
            solver_of(tablebase, puzzle, settings).improve(view_of(puzzle, cells), required(known)),
            solution, moves, size, error);
    });
}

slidetb_status slidetb_solve_all(const slidetb_tablebase* tablebase, const slidetb_puzzle* puzzle,
                                 const uint8_t* cells, const slidetb_settings* settings,
                                 int (*visit)(void* context, const char* moves), void* context,
                                 slidetb_error* error) {
    return guarded(error, [&] {
        const auto pass_on = [&](const Solution& solution) {
            return required(visit)(context, solution.moves.c_str()) == 0;
        };
        return conclude(
            solver_of(tablebase, puzzle, settings).solve_all({view_of(puzzle, cells)}, pass_on),
            error);
    });
}

slidetb_status slidetb_hint(const slidetb_tablebase* tablebase, const slidetb_puzzle* puzzle,
                            const uint8_t* cells, const slidetb_settings* settings,
                            void (*visit)(void* context, const slidetb_hinted_move* move),
                            void* context, slidetb_error* error) {
    return guarded(error, [&] {
        const Hint hint = solver_of(tablebase, puzzle, settings).hint(view_of(puzzle, cells));
        for (const HintedMove& move : hint.moves) {
            const slidetb_hinted_move hinted{sizeof hinted, move.move.c_str(), move.tile, move.left,
                                             move.optimal ? 1 : 0};
            required(visit)(context, &hinted);
        }
        return conclude(hint, error);
    });
}

slidetb_status slidetb_check(const slidetb_tablebase* tablebase, const slidetb_puzzle* puzzle,
                             const uint8_t* cells, const char* answer,
                             const slidetb_settings* settings, slidetb_grade* grade,
                             slidetb_error* error) {
    return guarded(error, [&] {
        const Grade found =
            solver_of(tablebase, puzzle, settings).check(view_of(puzzle, cells), required(answer));
        found.throw_if_refused();
        write_sized(required(grade), {0, static_cast<slidetb_verdict>(found.verdict),
                                      to_c(found.length), to_c(found.shortest), to_c(found.step),
                                      static_cast<slidetb_remedy>(found.remedy)});
    });
}

slidetb_status slidetb_review(const slidetb_tablebase* tablebase, const slidetb_puzzle* puzzle,
                              const uint8_t* cells, const char* moves,
                              const slidetb_settings* settings, int* shortest,
                              void (*visit)(void* context, const slidetb_reviewed_move* move),
                              void* context, slidetb_error* error) {
    return guarded(error, [&] {
        const Review review =
            solver_of(tablebase, puzzle, settings).review(view_of(puzzle, cells), required(moves));
        if (shortest != nullptr) *shortest = to_c(review.shortest);
        for (const ReviewedMove& step : review.steps) {
            const std::string best = step.best ? slidetb::core::joined(*step.best, " ") : "";
            const slidetb_reviewed_move reviewed{
                sizeof reviewed, step.move.c_str(), step.tile,
                to_c(step.left), to_c(step.lost),   step.best ? best.c_str() : nullptr};
            required(visit)(context, &reviewed);
        }
        return conclude(review, error);
    });
}

slidetb_status slidetb_batch_solve(
    const slidetb_tablebase* tablebase, const slidetb_puzzle* puzzle, const uint8_t* cells,
    size_t count, const slidetb_settings* settings,
    void (*visit)(void* context, size_t index, const slidetb_solution* solution, const char* moves),
    void* context, slidetb_error* error) {
    return guarded(error, [&] {
        solver_of(tablebase, puzzle, settings)
            .solve_each(boards_of(puzzle, cells, count), [&](size_t i, const Solution& found) {
                const slidetb_solution solution = to_c(found);
                required(visit)(context, i, &solution, found.moves.c_str());
            });
    });
}

slidetb_status slidetb_batch_distances(const slidetb_tablebase* tablebase,
                                       const slidetb_puzzle* puzzle, const uint8_t* cells,
                                       size_t count, const slidetb_settings* settings,
                                       int16_t* lengths, slidetb_error* error) {
    return guarded(error, [&] {
        solver_of(tablebase, puzzle, settings)
            .distances(boards_of(puzzle, cells, count), {required(lengths), count});
    });
}

slidetb_status slidetb_batch_best_moves(const slidetb_tablebase* tablebase,
                                        const slidetb_puzzle* puzzle, const uint8_t* cells,
                                        size_t count, const slidetb_settings* settings,
                                        uint8_t* flags, slidetb_error* error) {
    return guarded(error, [&] {
        solver_of(tablebase, puzzle, settings)
            .best_moves(boards_of(puzzle, cells, count), {required(flags), 4 * count});
    });
}

slidetb_status slidetb_batch_random(const slidetb_tablebase* tablebase,
                                    const slidetb_puzzle* puzzle, const slidetb_draw* draw,
                                    const slidetb_settings* settings, uint8_t* cells, size_t count,
                                    slidetb_error* error) {
    return guarded(error, [&] {
        const slidetb_draw given = read_sized(required(draw));
        Draw wanted{.shape = shape_of(puzzle), .seed = given.seed, .farthest = given.farthest != 0};
        if (given.distances != nullptr) {
            wanted.distances = {given.distances->least, given.distances->most};
        }
        if (given.walk != nullptr) wanted.walk = *given.walk;
        wanted.direct = given.direct != 0;
        wanted.balanced = given.balanced != 0;
        wanted.count = count;
        if (given.unique != 0) wanted.unique = count;
        Sampler sampler(solver_of(tablebase, puzzle, settings), wanted);
        for (size_t i = 0; i < count; ++i) {
            write_cells(sampler.next(), required(cells) + i * wanted.shape.cells());
        }
    });
}

slidetb_status slidetb_export(const slidetb_tablebase* tablebase, const slidetb_puzzle* puzzle,
                              const slidetb_settings* settings,
                              int (*visit)(void* context, const uint8_t* cells, const char* moves),
                              void* context, slidetb_error* error) {
    return guarded(error, [&] {
        solver_of(tablebase, puzzle, settings)
            .export_boards(shape_of(puzzle), [&](BoardView board, const Solution& solution) {
                return required(visit)(context, board.cells.data(), solution.moves.c_str()) == 0;
            });
    });
}
