#pragma once

#include "query/draw/source.hpp"
#include "query/sampler/board_set.hpp"
#include "query/solver/task.hpp"
#include "slidetb/sampler.hpp"

namespace slidetb::core {

/// Draws a board by making random moves from the goal: for a distance, only moves that a search
/// proves to lead away from it. True distances decide every step, so tables change only the speed.
///
/// It backs out of dead ends and remembers them, which is how it can tell that no board is left.
class RandomWalk final : public BoardSource {
public:
    /// All must outlive it. It gives none of the boards that are `drawn`.
    RandomWalk(SolverState& solver, const GoalTables& goal, const Draw& draw, SeededRandom& random,
               const BoardSet& drawn);

    std::optional<Board> next() override;

private:
    /// A board on the way.
    struct Junction {
        std::vector<Run> runs;
        std::size_t tried = 0;
    };

    /// Whether the estimate can lead the way. With runs, it is too far below the distance.
    bool guided() const { return !walks_ && !has_runs(goal_.metric()) && target_.is_ordinary(); }

    Path run_up(std::uint64_t wanted, Heuristic heuristic, Deadline& deadline);
    Path run_on(Path path, std::uint64_t wanted, Heuristic heuristic, Deadline& deadline);
    Junction junction(const Board& board);
    std::optional<Run> step(Task& task, Board& board, Junction& junction);
    bool leads_away(Task& task, const Board& board) const;
    BoardSet::Key key_on_path(const Board& board, std::size_t depth, Move last) const;

    SolverState& solver_;
    const GoalTables& goal_;
    Colouring target_;
    bool walks_;
    Distances depths_;
    SeededRandom& random_;
    const BoardSet& drawn_;
    BoardSet dead_ends_;
    std::vector<Run> path_;
};

}  // namespace slidetb::core
