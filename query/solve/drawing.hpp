#pragma once

#include "query/solve/climb.hpp"
#include "slidetb/sampler.hpp"

namespace slidetb::core {

/// What is behind a Sampler.
class Drawing {
public:
    Drawing(std::shared_ptr<Context> context, const Draw& draw);

    Drawing(const Drawing&) = delete;
    Drawing& operator=(const Drawing&) = delete;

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
    std::optional<Climb> climb_;
};

}  // namespace slidetb::core
