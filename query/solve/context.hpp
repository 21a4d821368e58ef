#pragma once

#include "common/system/workers.hpp"
#include "query/solve/engine.hpp"

namespace slidetb::core {

/// What is behind a Solver: its settings, checked, and its threads. Safe to share between threads.
class Context {
public:
    Context(std::shared_ptr<Engine> shared, Settings given);

    /// For the settings' goal. Throws if that does not fit the shape.
    const Puzzle& puzzle(Shape shape) const;
    /// Or is null instead.
    const Puzzle* find_puzzle(Shape shape) const;

    /// Calls `use(puzzle, board)`, once the problem has passed its checks.
    template <class Use>
    auto with_puzzle(const Problem& problem, Use use) const {
        const Board board(problem.board);
        if (problem.goal.cells.empty()) return use(puzzle(board.shape()), board);
        require_same_shape(board.shape(), problem.goal.shape);
        return use(Puzzle(engine->databases, Board(problem.goal), settings.metric), board);
    }

    /// Throws if the method is `fast`.
    void require_exact(std::string_view what) const;

    /// Whether a move table, if there is one, has the answer just as it is wanted.
    bool may_walk() const { return may_use_tables() && !settings.order; }
    bool may_use_tables() const {
        return settings.method == Method::automatic || settings.method == Method::table ||
               settings.method == Method::fast;
    }
    bool remembers_boards() const {
        return settings.method == Method::bfs || settings.method == Method::bidirectional ||
               settings.method == Method::astar;
    }

    const std::shared_ptr<Engine> engine;
    const Settings settings;
    Workers workers;

private:
    std::optional<Puzzle> given_goal_;
};

}  // namespace slidetb::core
