#pragma once

#include "slidetb/solver.hpp"

namespace slidetb {

namespace core {
class SamplerState;
}

/// Which boards to draw. By default, any solvable one.
struct Draw {
    Shape shape{};
    std::uint64_t seed = 0;

    /// Each board at these is as likely as the next. Without a table of every distance they are
    /// proved by searching, which is refused past a limit for each shape.
    std::optional<Distances> distances{};
    bool farthest = false;  ///< instead: the greatest distance there is; needs such a table

    /// Instead: so many random moves from the goal, none undoing the last.
    std::optional<unsigned> walk{};

    /// If not 0, so many different boards are wanted, and none repeats.
    std::uint64_t unique = 0;
    /// With `distances`: boards whose tiles can mostly go straight home. That has no limit.
    bool direct = false;
    bool balanced = false;  ///< with `distances`: each of them in turn
    /// How many boards are wanted, if that is known. A balanced draw refuses fewer than its
    /// distances.
    std::optional<std::uint64_t> count{};
};

/// As for Settings: `size`, `seed`, `n`, `distance` (`20`, `20-25` or `max`) and `walk`; and
/// `unique`, `direct` and `balanced`, which are `true` or `false`.
SLIDETB_API bool read_setting(Draw& draw, std::string_view name, std::string_view value);

/// Draws boards for a solver's goal. A seed gives the same ones everywhere, whatever the threads,
/// the speed and the pattern tables. For one thread at a time.
class Sampler {
public:
    /// Throws if it can tell that too few boards meet the request.
    SLIDETB_API Sampler(const Solver& solver, const Draw& draw);

    /// Throws if there is no such board left, or none is found within the solver's time limit.
    SLIDETB_API Board next();

private:
    std::shared_ptr<core::SamplerState> state_;
};

}  // namespace slidetb
