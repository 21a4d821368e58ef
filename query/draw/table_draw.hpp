#pragma once

#include "query/draw/source.hpp"

namespace slidetb::core {

/// The boards of a table that has every exact distance, by distance. They are in its frame.
class Levels {
public:
    Levels() = default;
    Levels(const Levels&) = delete;
    Levels& operator=(const Levels&) = delete;
    virtual ~Levels() = default;

    virtual const std::vector<std::uint64_t>& counts() const = 0;
    /// Each as likely as the next.
    virtual Board any_at(unsigned distance, SeededRandom& random) = 0;
};

/// Draws uniformly among the boards of a table that are at some distances.
class TableDraw final : public BoardSource {
public:
    /// All must outlive it. With no distances, it draws the farthest. Throws if no board is at
    /// them.
    TableDraw(Levels& levels, const GoalMap& map, std::optional<Distances> wanted,
              SeededRandom& random);

    std::uint64_t population() const override { return population_; }
    std::optional<Board> next() override;

private:
    Levels& levels_;
    Orders orders_;
    SeededRandom& random_;
    unsigned least_ = 0;
    std::uint64_t framed_ = 0;  // boards of the table
    std::uint64_t population_ = 0;
};

}  // namespace slidetb::core
