#pragma once

#include "common/puzzle/colouring.hpp"
#include "slidetb/tablebase.hpp"

namespace slidetb::core {

/// Numbers the paths of some lengths that start where a goal is met, and never turn back. Where
/// there are too many for 64 bits, a count is UINT64_MAX.
class Paths {
public:
    Paths(const Colouring& goal, Metric metric, Distances lengths);

    std::uint64_t size() const { return size_; }

    struct Numbered {
        Board start;
        std::vector<Run> runs;

        Board end() const {
            Board board = start;
            for (const Run run : runs) board.play(run);
            return board;
        }
    };
    Numbered operator[](std::uint64_t number) const;

private:
    /// By the blank's cell and the last move.
    using Counts = std::vector<std::array<std::uint64_t, 5>>;

    template <class Visit>
    void for_each_start(Visit visit) const;

    Colouring goal_;
    Metric metric_;
    Distances lengths_;
    std::vector<Counts> onward_;  // by the moves that are left
    std::uint64_t size_ = 0;
};

}  // namespace slidetb::core
