#pragma once

#include "query/solve/random_walk.hpp"
#include "slidetb/sampler.hpp"

namespace slidetb::core {

/// What is behind a Sampler.
class Sampling {
public:
    Sampling(std::shared_ptr<Context> context, const Draw& draw);

    Sampling(const Sampling&) = delete;
    Sampling& operator=(const Sampling&) = delete;

    Board next();

private:
    void use_move_table();
    Board any();
    Board from_table(Distances distances);
    MoveIndex::Entry at_depth(unsigned depth);

    std::shared_ptr<Context> context_;
    const Puzzle& puzzle_;
    Draw draw_;
    Dice dice_;
    BoardSet drawn_;                         // if they are to be unique
    std::uint64_t population_ = UINT64_MAX;  // where it is known
    std::optional<RandomWalk> walk_;
};

}  // namespace slidetb::core
