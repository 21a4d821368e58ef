#pragma once

#include <random>

#include "query/solve/context.hpp"
#include "slidetb/sampler.hpp"

namespace slidetb::core {

/// What is behind a Sampler.
class Drawing {
public:
    Drawing(std::shared_ptr<Context> context, const Draw& draw);

    Board next();

private:
    std::uint64_t below(std::uint64_t limit);
    Board any();
    Board from_table(Distances distances);
    MoveIndex::Entry at_depth(unsigned depth);

    std::shared_ptr<Context> context_;
    const Puzzle& puzzle_;
    Draw draw_;
    std::mt19937_64 random_;
};

}  // namespace slidetb::core
