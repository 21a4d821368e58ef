// The calls that take boards as one flat array.

#include "common/text/formatted.hpp"
#include "query/solver/batch.hpp"

namespace slidetb {
namespace {

/// The array as Problems, a part at a time.
class Parts {
public:
    explicit Parts(Boards boards) : boards_(boards) {
        core::require_valid(boards.shape);
        if (boards.cells.size() % boards.shape.cells() == 0) return;
        throw Error(Error::Code::invalid,
                    core::formatted("{} cells are no whole number of {} boards",
                                    boards.cells.size(), boards.shape));
    }

    std::size_t boards() const { return boards_.cells.size() / boards_.shape.cells(); }
    std::size_t size() const { return (boards() + part_boards - 1) / part_boards; }
    static std::size_t first_of(std::size_t part) { return part * part_boards; }

    std::vector<Problem> operator[](std::size_t part) const {
        const std::size_t cells = boards_.shape.cells();
        std::vector<Problem> problems(std::min(part_boards, boards() - first_of(part)));
        for (std::size_t at = first_of(part) * cells; Problem & problem : problems) {
            problem.board = {boards_.shape, boards_.cells.subspan(at, cells)};
            at += cells;
        }
        return problems;
    }

private:
    static constexpr std::size_t part_boards = 4096;

    Boards boards_;
};

void require_room(std::size_t room, std::size_t results) {
    if (room == results) return;
    throw Error(Error::Code::invalid,
                core::formatted("there is room for {} results, not {}", room, results));
}

void throw_if_refused(std::size_t board, const Outcome& result) {
    if (!result.is_refused()) return;
    Outcome refusal = result;
    refusal.cause = core::formatted("board {}: {}", board, result.cause);
    refusal.throw_if_refused();
}

/// Has `answer(problems, visit)` answer each part, and `keep` store what is wanted of each board's
/// result, in any order.
template <class Answer, class Keep>
void in_parts(core::SolverState& solver, Boards boards, const Solver::Done& done, Answer answer,
              Keep keep) {
    const Parts parts(boards);
    // A batch shares slow boards among the threads itself. Instant ones go a part to a thread.
    core::Workers alone(1);
    const bool instant = is_instant(solver, boards.shape);
    (instant ? solver.workers : alone).for_each(parts.size(), [&](std::size_t part) {
        if (const auto& cancelled = solver.settings.cancelled;
            part > 0 && cancelled && cancelled({})) {
            throw Error(Error::Code::gave_up, "cancelled");
        }
        const std::vector<Problem> problems = parts[part];
        answer(problems, [&, first = Parts::first_of(part)](std::size_t i, const auto& result) {
            keep(first + i, result);
            if (!instant && done) done(1);
        });
        if (instant && done) done(problems.size());
    });
}

auto labelling(const Solver& solver) {
    return [&](std::span<const Problem> part, const Solver::Visit<Solution>& visit) {
        solver.label_each(part, visit);
    };
}

Label label_of(const Outcome& outcome) {
    return {outcome.status,
            outcome.status == Status::solved ? static_cast<std::int32_t>(outcome.length) : -1,
            static_cast<std::int32_t>(outcome.lower_bound)};
}

/// Sets each board's flags, and has `keep` store what else is wanted of its hint.
template <class Keep>
void flag_best_moves(const Solver& solver, core::SolverState& state, Boards boards,
                     std::span<std::uint8_t> flags, const Solver::Done& done, Keep keep) {
    core::require_exact(state.settings, "a best move");
    require_room(flags.size(), 4 * Parts(boards).boards());
    std::ranges::fill(flags, std::uint8_t{0});
    const auto hinting = [&](std::span<const Problem> part, const Solver::Visit<Hint>& visit) {
        solver.hint_each(part, visit);
    };
    in_parts(state, boards, done, hinting, [&](std::size_t i, const Hint& hint) {
        keep(i, hint);
        for (const HintedMove& move : hint.moves) {
            if (move.left < hint.length) {
                flags[4 * i + std::string_view("udlr").find(move.move[0])] = 1;
            }
        }
    });
}

}  // namespace

void Solver::solve_each(Boards boards, const Visit<Solution>& visit) const {
    const Parts parts(boards);
    for (std::size_t part = 0; part < parts.size(); ++part) {
        solve_each(parts[part], [&](std::size_t i, const Solution& solution) {
            visit(Parts::first_of(part) + i, solution);
        });
    }
}

void Solver::label(Boards boards, std::span<Label> labels, const Done& done) const {
    require_room(labels.size(), Parts(boards).boards());
    in_parts(*state_, boards, done, labelling(*this),
             [&](std::size_t i, const Solution& solution) { labels[i] = label_of(solution); });
}

void Solver::label(Boards boards, std::span<Label> labels, std::span<std::uint8_t> flags,
                   const Done& done) const {
    require_room(labels.size(), Parts(boards).boards());
    flag_best_moves(*this, *state_, boards, flags, done,
                    [&](std::size_t i, const Hint& hint) { labels[i] = label_of(hint); });
}

void Solver::distances(Boards boards, std::span<std::int16_t> lengths, const Done& done) const {
    core::require_shortest(state_->settings, "a distance");
    require_room(lengths.size(), Parts(boards).boards());
    in_parts(*state_, boards, done, labelling(*this), [&](std::size_t i, const Solution& solution) {
        throw_if_refused(i, solution);
        lengths[i] = solution.status == Status::solved ? static_cast<std::int16_t>(solution.length)
                                                       : std::int16_t{-1};
    });
}

void Solver::best_moves(Boards boards, std::span<std::uint8_t> flags, const Done& done) const {
    flag_best_moves(*this, *state_, boards, flags, done, throw_if_refused);
}

void step(Shape shape, std::span<std::uint8_t> cells, std::span<const std::uint8_t> moves,
          std::span<std::uint8_t> legal) {
    const std::size_t count = Parts({shape, cells}).boards();
    require_room(legal.size(), count);
    if (moves.size() != count) {
        throw Error(Error::Code::invalid,
                    core::formatted("there are {} moves for {} boards", moves.size(), count));
    }
    for (std::size_t i = 0; i < count; ++i) {
        const std::span own = cells.subspan(i * shape.cells(), shape.cells());
        if (std::ranges::count(own, 0) != 1 || moves[i] >= all_moves.size()) {
            throw Error(Error::Code::invalid,
                        core::formatted("board {}: it needs one blank, and a move from 0 to 3", i));
        }
        const auto blank = static_cast<unsigned>(std::ranges::find(own, 0) - own.begin());
        const std::optional<unsigned> to = shape.neighbour(blank, all_moves[moves[i]]);
        if (to) std::swap(own[blank], own[*to]);
        legal[i] = to ? 1 : 0;
    }
}

}  // namespace slidetb
