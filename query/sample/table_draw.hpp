#pragma once

#include "common/tables/rare_boards.hpp"
#include "query/lookup/lookup.hpp"
#include "query/sample/source.hpp"
#include "slidetb/sampler.hpp"

namespace slidetb::core {

/// Draws uniformly among the boards of a move table that are at some distances.
class TableDraw final : public BoardSource {
public:
    /// With no distances, it draws the farthest. Throws if no board is at them.
    TableDraw(const Lookup& lookup, std::optional<Distances> wanted, SeededRandom& random);

    std::uint64_t population() const override { return population_; }
    std::optional<Board> next() override;

private:
    MoveIndex::Entry at_depth(unsigned depth) const;

    Lookup lookup_;
    SeededRandom& random_;
    const MoveTable& table_;
    BlockCache cache_;
    RareBoards rare_;
    unsigned least_;
    std::uint64_t population_ = 0;
};

}  // namespace slidetb::core
