#include "query/search/exact/partition_set.hpp"

namespace slidetb::core {

Pattern::Reading Pattern::read(const Frame& frame, const Board& board) const {
    const auto turned = [&](Cell cell) { return all_symmetries[view](frame.shape, cell); };
    std::array<Cell, max_table_cells> homes{};
    for (Cell cell = 0; cell < frame.shape.cells(); ++cell) {
        homes[turned(cell)] = turned(frame.goal_cell(board[cell]));
    }
    const auto used = std::span(homes).first(frame.shape.cells());
    return {table->arrangement(used), table->value(used, turned(board.blank()))};
}

PartitionSet::PartitionSet(const Frame& frame, std::span<const PatternTable* const> tables,
                           std::span<const Symmetry> views)
    : frame_(frame) {
    std::vector<const TableHeader*> headers;
    for (const PatternTable* table : tables) headers.push_back(&table->header());
    Partitions found = partitions_of(headers, frame, views);
    for (const auto& [tiles, view, pattern] : found.groups) {
        patterns_.push_back({tables[pattern], view.number(), tiles});
    }
    partitions_ = std::move(found.covers);
}

std::size_t PartitionSet::place_of(const Pattern& pattern) const {
    const auto found = std::ranges::find(patterns_, pattern.tiles, &Pattern::tiles);
    return static_cast<std::size_t>(found - patterns_.begin());
}

std::optional<std::size_t> PartitionSet::patterns_with(const PartitionSet& other,
                                                       const Cover& partition) const {
    std::size_t count = patterns_.size();
    for (const std::size_t i : partition) count += has(other.patterns_[i]) ? 0U : 1U;
    if (count > most_patterns || partitions_.size() == most_partitions) return std::nullopt;
    return count;
}

void PartitionSet::add(const PartitionSet& other, const Cover& partition) {
    Cover& own = partitions_.emplace_back();
    for (const std::size_t i : partition) {
        if (!has(other.patterns_[i])) patterns_.push_back(other.patterns_[i]);
        own.push_back(place_of(other.patterns_[i]));
    }
}

}  // namespace slidetb::core
