#include "query/solve/answers.hpp"
#include "query/solve/batch.hpp"
#include "query/solve/export.hpp"
#include "query/solve/sampling.hpp"

namespace slidetb {
namespace {

template <class Ask>
auto ask_about(core::Context& context, const Problem& problem, Ask ask) {
    return context.with_puzzle(problem, [&](const core::Puzzle& puzzle, const core::Board& board) {
        const std::atomic<bool> never = false;
        core::Search search(context, puzzle, never);
        return ask(search, board);
    });
}

/// A flat array, a part at a time.
class Parts {
public:
    explicit Parts(Boards boards) : boards_(boards) {
        core::require_valid(boards.shape);
        if (boards.cells.size() % boards.shape.cells() == 0) return;
        throw core::failure(Error::Code::invalid, boards.cells.size(),
                            " cells are no whole number of ", boards.shape, " boards");
    }

    std::size_t boards() const { return boards_.cells.size() / boards_.shape.cells(); }
    std::size_t size() const { return (boards() + part_boards - 1) / part_boards; }

    /// Has `each` answer one part, and calls `visit` with each board's index in the whole.
    template <class Each, class Visit>
    void answer(core::Context& context, std::size_t part, Each each, const Visit& visit) const {
        const std::size_t first = part * part_boards;
        const std::size_t cells = boards_.shape.cells();
        std::vector<Problem> problems(std::min(part_boards, boards() - first));
        for (std::size_t i = 0; i < problems.size(); ++i) {
            problems[i].board = {boards_.shape, boards_.cells.subspan((first + i) * cells, cells)};
        }
        each(context, problems,
             [&](std::size_t i, const auto& result) { visit(first + i, result); });
    }

private:
    static constexpr std::size_t part_boards = 4096;

    Boards boards_;
};

/// Has `keep` store what is wanted of each board's result, in any order.
template <class Each, class Keep>
void label(core::Context& context, Boards boards, std::size_t room, std::size_t room_each,
           Each each, Keep keep) {
    const Parts parts(boards);
    if (room != parts.boards() * room_each) {
        throw core::failure(Error::Code::invalid, "there is room for ", room, " results, not ",
                            parts.boards() * room_each);
    }
    const auto keep_answer = [&](std::size_t i, const auto& result) {
        if (result.status == Status::solved || result.status == Status::unsolvable) {
            return keep(i, result);
        }
        throw core::failure(
            result.status == Status::invalid ? Error::Code::invalid : Error::Code::gave_up,
            result.remedy, "board ", i, ": ", result.cause);
    };
    // A batch shares slow boards among the threads itself. Instant ones go a part to a thread.
    core::Workers alone(1);
    const bool instant = context.may_walk() && boards.shape.cells() <= core::instant_cells;
    (instant ? context.workers : alone).for_each(parts.size(), [&](std::size_t part) {
        if (const auto& cancelled = context.settings.cancelled;
            part > 0 && cancelled && cancelled({})) {
            throw Error(Error::Code::gave_up, "cancelled");
        }
        parts.answer(context, part, each, keep_answer);
    });
}

}  // namespace

Solver::Solver(const Tablebase& tablebase, Settings settings)
    : context_(std::make_shared<core::Context>(tablebase.engine_, std::move(settings))) {}

Solution Solver::solve(BoardView board) const {
    return ask_about(*context_, {board}, core::solve);
}

Solution Solver::improve(BoardView board, std::string_view moves) const {
    if (context_->settings.method != Method::fast) {
        throw Error(Error::Code::invalid, "only the fast method improves a solution");
    }
    return ask_about(*context_, {board}, [&](core::Search& search, const core::Board& checked) {
        return core::improve(search, checked, moves);
    });
}

Outcome Solver::solve_all(const Problem& problem,
                          const std::function<bool(const Solution&)>& visit) const {
    context_->require_exact("a list of all solutions");
    return ask_about(*context_, problem, [&](core::Search& search, const core::Board& checked) {
        return core::solve_all(search, checked, visit);
    });
}

Hint Solver::hint(BoardView board) const {
    return ask_about(*context_, {board}, core::hint);
}

Grade Solver::check(BoardView board, std::string_view answer) const {
    context_->require_exact("grading");
    return ask_about(*context_, {board}, [&](core::Search& search, const core::Board& checked) {
        return core::check(search, checked, answer);
    });
}

void Solver::solve_each(std::span<const Problem> problems, const Visit<Solution>& visit) const {
    core::solve_each(*context_, problems, visit);
}

void Solver::solve_each(Boards boards, const Visit<Solution>& visit) const {
    const Parts parts(boards);
    for (std::size_t part = 0; part < parts.size(); ++part) {
        parts.answer(*context_, part, core::solve_each, visit);
    }
}

void Solver::hint_each(std::span<const Problem> problems, const Visit<Hint>& visit) const {
    core::hint_each(*context_, problems, visit);
}

void Solver::check_each(std::span<const Problem> problems, const Visit<Grade>& visit) const {
    context_->require_exact("grading");
    core::check_each(*context_, problems, visit);
}

void Solver::distances(Boards boards, std::span<std::int16_t> lengths) const {
    context_->require_exact("a distance");
    label(*context_, boards, lengths.size(), 1, core::solve_each,
          [&](std::size_t i, const Solution& solution) {
              lengths[i] = solution.status == Status::solved
                               ? static_cast<std::int16_t>(solution.length)
                               : std::int16_t{-1};
          });
}

void Solver::best_moves(Boards boards, std::span<std::uint8_t> flags) const {
    context_->require_exact("a best move");
    std::ranges::fill(flags, std::uint8_t{0});
    label(*context_, boards, flags.size(), 4, core::hint_each,
          [&](std::size_t i, const Hint& hint) {
              for (const HintedMove& move : hint.moves) {
                  if (move.left < hint.length) {
                      flags[4 * i + std::string_view("udlr").find(move.move[0])] = 1;
                  }
              }
          });
}

void Solver::export_boards(Shape shape,
                           const std::function<bool(BoardView, const Solution&)>& visit) const {
    core::export_boards(context_->puzzle(shape), visit);
}

void Solver::export_csv(Shape shape, const std::function<void(std::string_view)>& write) const {
    core::export_csv(context_->puzzle(shape), context_->workers, write);
}

Sampler::Sampler(const Solver& solver, const Draw& draw)
    : sampling_(std::make_shared<core::Sampling>(solver.context_, draw)) {}

Board Sampler::next() {
    return copy_of(sampling_->next());
}

}  // namespace slidetb
