#pragma once

#include <unordered_set>

#include "query/solve/dice.hpp"
#include "query/solve/search.hpp"
#include "slidetb/sampler.hpp"

namespace slidetb::core {

using BoardSet = std::unordered_set<std::string>;

inline std::string key_of(const Board& board) {
    return {board.tiles().begin(), board.tiles().end()};
}

/// Draws a board by making random moves from the goal: for a distance, only moves that a search
/// proves to lead away from it. True distances decide every step, so tables change only the speed.
///
/// It backs out of dead ends and remembers them, which is how it can tell that no board is left.
class RandomWalk {
public:
    /// All must outlive it. It gives none of the boards that are `drawn`.
    RandomWalk(Context& context, const Puzzle& puzzle, const Draw& draw, Dice& dice,
               const BoardSet& drawn);

    /// Nothing if there is none left. Throws if the time runs out.
    std::optional<Board> next();

private:
    /// A board on the way.
    struct Junction {
        std::vector<Run> runs;
        std::size_t tried = 0;
    };

    /// Whether the estimate can lead the way. With runs, it is too far below the distance.
    bool guided() const { return !walks_ && !has_runs(puzzle_.metric()); }

    Path run_up(std::uint64_t wanted, Deadline& deadline);
    Junction junction(const Board& board);
    std::optional<Run> step(Search& search, Board& board, Junction& junction);
    bool leads_away(Search& search, const Board& board) const;
    std::string key_on_path(const Board& board, std::size_t depth, Move last) const;

    Context& context_;
    const Puzzle& puzzle_;
    bool walks_;
    Distances depths_;
    Dice& dice_;
    const BoardSet& drawn_;
    BoardSet dead_ends_;
    std::vector<Run> path_;
};

}  // namespace slidetb::core
