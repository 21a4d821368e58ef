#pragma once

#include <deque>

#include "common/index/move_index.hpp"

namespace slidetb::core {

struct Leg;
/// Where a walk reads its entry, which chooses one of these.
using Station = std::array<Leg, 4>;

/// What a walk does from one read of a move table to the next. Single-tile moves need only the
/// first cache line of each.
struct alignas(64) Leg {
    static constexpr Rank never = ~Rank{0};
    /// Longer than any solution, so that a walk ends at a leg that cannot be made.
    static constexpr unsigned illegal = 1024;

    Rank home = never;         // the rank from which it reaches the goal
    std::uint32_t slides = 0;  // as in PackedMoves
    std::uint8_t count = 0;    // of those
    std::uint8_t spare = 0;    // the last of them, which are left out if it reaches the goal
    std::uint16_t length = illegal;
    Cell blank = 0;  // at its end
    const Station* next = nullptr;
    std::uint64_t row = 0;  // where the StoredRow of the next station starts
    /// What it does to the rank. A line has at most seven cells.
    std::array<Rotation::View, 6> rotations{};
};

/// All that a frame's walks can do, worked out beforehand. So one loop serves both metrics, and has
/// no branch on the move.
class Legs {
public:
    /// The index must outlive it.
    Legs(const Frame& frame, const MoveIndex& index);
    Legs(const Legs&) = delete;
    Legs& operator=(const Legs&) = delete;

    /// The one or two ways to start with the blank in a cell. The shorter walk is a solution; of
    /// equals, the first.
    std::span<const Leg> starts(Cell blank) const { return starts_[blank]; }

    /// The most rotations that a leg has. The others are padded with ones that change nothing.
    unsigned rotations() const { return rotations_; }

private:
    void follow_parents();
    Leg towards_parent(Cell blank, Move move);
    void follow_lines();
    Leg towards_stop(Cell blank, Axis axis, unsigned stop);

    Leg carrying(Cell blank, const Path& path, const Station& next, std::uint64_t row);
    std::uint64_t row_of_line(Cell blank, Axis axis) const;
    Rank rank_that_ends_at_goal(const Path& path) const;
    Station& station(Cell blank, unsigned which) { return stations_[4 * blank + which]; }

    Shape shape_;
    const MoveIndex& index_;
    unsigned rotations_ = 1;
    std::deque<Station> stations_;
    std::vector<std::vector<Leg>> starts_;
};

}  // namespace slidetb::core
