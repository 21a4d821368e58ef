#pragma once

#include <random>

#include "query/solver.hpp"

namespace slidetb::core {

/// Distances from the goal, both ends included.
struct Distances {
    unsigned least = 0;
    unsigned most = 0;
};

/// Draws solvable boards uniformly and independently. A seed gives the same boards everywhere.
class Sampler {
public:
    /// The solver must outlive it.
    Sampler(const Solver& solver, std::uint64_t seed) : solver_(solver), random_(seed) {}

    Board any();

    /// Needs a move table. Throws if no board is at such a distance.
    Board at(Distances distances);

private:
    std::uint64_t below(std::uint64_t limit);
    MoveTable::Entry at_depth(const MoveTable& table, unsigned depth);

    const Solver& solver_;
    std::mt19937_64 random_;
};

}  // namespace slidetb::core
