#pragma once

#include "common/format/partitions.hpp"
#include "common/tables/pattern_table.hpp"

namespace slidetb::core {

/// A table, as it serves one of its TurnedGroups.
struct Pattern {
    const PatternTable* table;
    std::size_t view;  // the place in `all_symmetries` of the one that takes a cell to the table's
    CellSet tiles;     // by their goal cells before that

    struct Reading {
        Arrangement arrangement;
        unsigned value;
    };
    Reading read(const Frame& frame, const Board& board) const;
};

/// Patterns towards one goal, and some partitions of its tiles among them.
class PartitionSet {
public:
    /// What a search can follow at once.
    static constexpr std::size_t most_patterns = 24;
    static constexpr std::size_t most_partitions = 8;

    /// All that the tables give in these views. They must outlive it. The frame's blank may be in
    /// any cell.
    PartitionSet(const Frame& frame, std::span<const PatternTable* const> tables,
                 std::span<const Symmetry> views);
    explicit PartitionSet(const Frame& frame) : frame_(frame) {}

    const Frame& frame() const { return frame_; }
    std::span<const Pattern> patterns() const { return patterns_; }
    std::span<const Cover> partitions() const { return partitions_; }

    /// Patterns of the same tiles have the same values, so a set has only one of them.
    bool has(const Pattern& pattern) const { return place_of(pattern) < patterns_.size(); }
    std::size_t place_of(const Pattern& pattern) const;

    /// How many it would have with a partition of another set. Nothing if a search could not follow
    /// it then.
    std::optional<std::size_t> patterns_with(const PartitionSet& other,
                                             const Cover& partition) const;
    void add(const PartitionSet& other, const Cover& partition);

private:
    Frame frame_;
    std::vector<Pattern> patterns_;
    std::vector<Cover> partitions_;
};

}  // namespace slidetb::core
