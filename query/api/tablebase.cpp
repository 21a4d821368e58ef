#include "common/puzzle/goal.hpp"
#include "query/sampler.hpp"
#include "slidetb/slidetb.hpp"

namespace slidetb {
namespace {

Error::Code code_for(core::Fault fault) {
    switch (fault) {
        case core::Fault::invalid: return Error::Code::invalid;
        case core::Fault::missing: return Error::Code::missing;
        case core::Fault::unsupported: return Error::Code::unsupported;
        case core::Fault::gave_up: return Error::Code::gave_up;
        default: return Error::Code::damaged;
    }
}

/// Runs `work`, and turns the internal errors that it throws into public ones.
template <class Work>
auto translated(Work work) try {
    return work();
} catch (const core::Error& error) {
    throw Error(code_for(error.fault()), error.what());
}

core::Shape shape_of(const Board& board) {
    return {board.rows, board.columns};
}

core::Board goal_for(core::Shape shape, const Options& options) {
    if (!options.goal) return goal_board(core::NamedGoal::last, shape);
    return goal_board(core::Board(shape_of(*options.goal), options.goal->cells), shape);
}

core::Request request_for(const Options& options) {
    if (!(options.time_limit.count() >= 0)) {
        throw core::Error(core::Fault::invalid, "the time limit is negative or not a number");
    }
    core::Request request;
    request.limits.time = options.time_limit;
    if (options.cancelled) {
        request.limits.report = [&](unsigned /*bound*/, core::Seconds /*spent*/) {
            if (options.cancelled()) throw core::Error(core::Fault::gave_up, "cancelled");
        };
    }
    return request;
}

}  // namespace

class Tablebase::Solvers {
public:
    explicit Solvers(const std::vector<std::filesystem::path>& paths) : engine_(paths, 1) {}

    /// Calls `use` with the solver for a valid shape and the options' goal.
    template <class Use>
    auto with_solver(core::Shape shape, const Options& options, Use use) {
        if (options.goal) return use(core::Solver(engine_, goal_for(shape, options)));
        Slot& slot = for_default_goal_[shape.rows][shape.columns];
        if (!slot.ready.load(std::memory_order_acquire)) {
            const std::scoped_lock lock(filling_);
            if (!slot.solver) {
                slot.solver = std::make_unique<core::Solver>(engine_, goal_for(shape, options));
            }
            slot.ready.store(true, std::memory_order_release);
        }
        return use(*slot.solver);
    }

    /// What `read` makes of the board's solution, if it has one.
    template <class Read>
    auto solve(const Board& board, const Options& options, Read read) {
        return translated([&] {
            require_board(shape_of(board), board.cells);
            return with_solver(shape_of(board), options, [&](const core::Solver& solver) {
                core::Solution solution;
                const bool solved = solver.solve(board.cells, request_for(options), solution);
                return solved ? read(solution.moves) : std::nullopt;
            });
        });
    }

private:
    struct Slot {
        std::atomic<bool> ready = false;
        std::unique_ptr<core::Solver> solver;
    };
    template <class T>
    using BySide = std::array<T, core::Shape::max_side + 1>;

    core::Engine engine_;
    std::mutex filling_;
    BySide<BySide<Slot>> for_default_goal_;
};

bool solvable(const Board& board, const Options& options) {
    return translated([&] {
        const core::Board checked(shape_of(board), board.cells);
        return core::solvable(checked, goal_for(checked.shape(), options));
    });
}

Tablebase::Tablebase(const std::vector<std::filesystem::path>& paths)
    : solvers_(translated([&] { return std::make_shared<Solvers>(paths); })) {}

std::optional<std::string> Tablebase::solve(const Board& board, const Options& options) const {
    return solvers_->solve(board, options,
                           [](const core::Moves& moves) { return std::optional(moves.letters()); });
}

std::optional<unsigned> Tablebase::distance(const Board& board, const Options& options) const {
    return solvers_->solve(board, options,
                           [](const core::Moves& moves) { return std::optional(moves.size()); });
}

std::optional<char> Tablebase::next_move(const Board& board, const Options& options) const {
    return solvers_->solve(board, options, [](const core::Moves& moves) {
        return moves.empty() ? std::nullopt : std::optional(letter(moves[0]));
    });
}

Board Tablebase::random(unsigned rows, unsigned columns, std::uint64_t seed,
                        std::optional<Distances> distances, const Options& options) const {
    return translated([&] {
        core::require_valid({rows, columns});
        return solvers_->with_solver({rows, columns}, options, [&](const core::Solver& solver) {
            core::Sampler sampler(solver, seed);
            const core::Board drawn =
                distances ? sampler.at({distances->least, distances->most}) : sampler.any();
            return Board{rows, columns, {drawn.tiles().begin(), drawn.tiles().end()}};
        });
    });
}

}  // namespace slidetb
