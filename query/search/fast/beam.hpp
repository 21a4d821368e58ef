#pragma once

#include <functional>

#include "query/search/exact/found.hpp"
#include "query/search/fast/score.hpp"

namespace slidetb::core {

struct BeamNode {
    std::uint64_t hash;
    float score;
    float tiles_score;  // the part that a slide adds to
    Score::Front front;
    std::uint8_t came_from;  // the blank's last cell
};

/// A beam's last level.
struct BeamLevel {
    unsigned depth = 0;
    unsigned manhattan = 0;  // of a good board in it
    unsigned unplaced = 0;   // its tiles from the front on
    std::span<const BeamNode> nodes;
    const Tile* cells = nullptr;  // theirs, `stride` apart
    std::size_t stride = 0;
};

/// Ways to set the same problem, which lead beams along different paths.
struct Variant {
    bool rows_first;
    bool backwards;
};

inline constexpr std::array<Variant, 4> variants{
    {{true, false}, {false, false}, {true, true}, {false, true}}};

struct BeamRequest {
    const Board& board;
    const Score& score;
    unsigned shorter_than = UINT32_MAX;
    std::uint64_t memory = 0;  // in bytes

    /// Gives the next level's width, or 0 to stop.
    std::function<std::size_t(const BeamLevel&)> pace{};
    /// Asked now and then within a wide level.
    std::function<bool()> stop = [] { return false; };

    Metric metric = Metric::stm;
};

struct BeamResult {
    Path path;  // to the goal, or else to the best board that it reached
    bool solved = false;
    NodeCounts nodes;
};

/// A breadth-first search that keeps only the best-looking boards of each level.
BeamResult beam_search(const BeamRequest& request);

}  // namespace slidetb::core
