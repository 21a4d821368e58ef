#pragma once

#include "common/error.hpp"
#include "common/puzzle/goal_map.hpp"
#include "common/text/formatted.hpp"
#include "query/sample/seeded_random.hpp"

namespace slidetb::core {

/// One way to draw boards.
class BoardSource {
public:
    BoardSource() = default;
    BoardSource(const BoardSource&) = delete;
    BoardSource& operator=(const BoardSource&) = delete;
    virtual ~BoardSource() = default;

    /// At most so many different boards can come.
    virtual std::uint64_t population() const { return UINT64_MAX; }

    /// Nothing if it can tell that no new board is left. Throws if the time runs out.
    virtual std::optional<Board> next() = 0;
};

/// Any of the goal's boards that is solvable, each as likely as the next.
Board any_board(const Colouring& goal, SeededRandom& random);

inline Error beyond_all_boards(Shape shape, unsigned greatest) {
    return {
        Code::invalid,
        formatted("no board is at that distance: on {} with this goal, distances run from 0 to {}",
                  shape, greatest)};
}

inline Error out_of_time() {
    return {Code::gave_up, "no such board was found and proved in the time allowed"};
}

}  // namespace slidetb::core
