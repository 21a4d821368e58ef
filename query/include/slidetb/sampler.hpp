#pragma once

#include "slidetb/solver.hpp"

namespace slidetb {

namespace core {
class Drawing;
}

/// Which boards to draw. By default, any solvable one.
struct Draw {
    Shape shape{};
    std::uint64_t seed = 0;
    std::optional<Distances> distances{};  ///< needs a move table
    bool farthest = false;                 ///< instead of `distances`: the greatest there is
    Reserved reserved{};
};

/// Draws boards for a solver's goal, uniformly and independently. A seed gives the same ones
/// everywhere. For one thread at a time.
class Sampler {
public:
    /// Throws if no board meets the request.
    SLIDETB_API Sampler(const Solver& solver, const Draw& draw);

    SLIDETB_API Board next();

private:
    std::shared_ptr<core::Drawing> drawing_;
};

}  // namespace slidetb
