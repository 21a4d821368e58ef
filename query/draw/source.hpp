#pragma once

#include "common/error.hpp"
#include "common/puzzle/goal_map.hpp"
#include "query/draw/seeded_random.hpp"
#include "slidetb/tablebase.hpp"

namespace slidetb::core {

/// One way to draw boards.
class BoardSource {
public:
    BoardSource() = default;
    BoardSource(const BoardSource&) = delete;
    BoardSource& operator=(const BoardSource&) = delete;
    virtual ~BoardSource() = default;

    /// At most so many different boards can come. It may fall as the draw goes on.
    virtual std::uint64_t population() const { return UINT64_MAX; }

    /// Nothing if it can tell that no new board is left. Throws if the time runs out.
    virtual std::optional<Board> next() = 0;
};

/// Any of the goal's boards that is solvable, each as likely as the next.
Board any_board(const Colouring& goal, SeededRandom& random);

/// Throws if no distance is between the ends.
void require_in_order(Distances distances);

inline Error out_of_time() {
    return {Code::gave_up, "no such board was found and proved in the time allowed"};
}

/// The user's boards that one board of a frame stands for: the tiles of a colour may be in any
/// order.
class Orders {
public:
    /// The map must outlive it.
    explicit Orders(const GoalMap& map) : map_(map) {}

    /// How many so many framed boards stand for, or UINT64_MAX if they are too many to count.
    std::uint64_t times(std::uint64_t framed) const;
    /// Each as likely as the next.
    Board any(const Board& framed, SeededRandom& random) const;

private:
    const GoalMap& map_;
};

}  // namespace slidetb::core
