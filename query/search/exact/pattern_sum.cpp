#include "query/search/exact/pattern_sum.hpp"

namespace slidetb::core {

PatternSum::PatternSum(const PartitionSet& set, const Board& board)
    : groups_((board.shape().cells() + sizeof(Arrangement) - 1) / sizeof(Arrangement)),
      lets_go_(set.partitions().size() > 2) {
    std::ranges::copy(board.tiles(), root_.cells());
    list_ways(board.shape());
    for (std::size_t i = 0; i < set.patterns().size(); ++i) add_stages(set, i, board);
    order_stages();
    if (lets_go_) list_followed();
}

void PatternSum::list_ways(Shape shape) {
    ways_.reserve(all_symmetries.size() * all_moves.size() * shape.cells());
    for (const Symmetry view : all_symmetries) {
        for (Edge edge{0}; edge.blank() < shape.cells(); ++edge.number) {
            const Cell from = view(shape, shape.neighbour(edge.blank(), edge.move()).value_or(0));
            const Cell to = view(shape, edge.blank());
            ways_.push_back({{from, to},
                             from,
                             static_cast<std::uint8_t>(from),
                             static_cast<std::uint8_t>(to),
                             vertical(edge.move()) ? std::uint8_t{1} : std::uint8_t{0}});
        }
    }
}

void PatternSum::add_stages(const PartitionSet& set, std::size_t number, const Board& board) {
    const Pattern& pattern = set.patterns()[number];
    const auto [arrangement, value] = pattern.read(set.frame(), board);
    Slacks partitions = 0;
    for (std::size_t i = 0; i < set.partitions().size(); ++i) {
        if (std::ranges::count(set.partitions()[i], number) == 0) continue;
        sums_[i] += value;
        partitions |= Slacks{1} << 8 * i;
    }
    CellSet tiles = 0;
    for (const Tile tile : board.tiles()) {
        if (contains(pattern.tiles, set.frame().goal_cell(tile))) tiles |= only(tile);
    }
    const std::size_t offset = pattern.view * ways_.size() / all_symmetries.size();
    for (const bool vertical : {false, true}) {
        stages_.push_back({pattern.table, offset, groups_, vertical, partitions, {}, 0});
        stages_.back().tiles[vertical != all_symmetries[pattern.view].transpose ? 1 : 0] = tiles;
    }
    root_.groups[groups_++] = {arrangement.tiles + (value - 1) * value_unit, arrangement.order};
}

/// Each round takes the first stages that share no child. Of two partitions, the horizontal stages
/// come first: they leave the order alone, and so are quicker.
void PatternSum::order_stages() {
    std::ranges::stable_sort(stages_, {}, [](const Stage& stage) {
        return std::pair(std::countr_zero(stage.partitions) / 16, stage.vertical);
    });
    for (std::vector<Stage> rest = std::exchange(stages_, {}); !rest.empty();) {
        const std::size_t first = stages_.size();
        std::array<CellSet, 2> taken{};
        for (const Stage& stage : std::exchange(rest, {})) {
            const bool fits = (taken[0] & stage.tiles[0]) == 0 && (taken[1] & stage.tiles[1]) == 0;
            (fits ? stages_ : rest).push_back(stage);
            if (fits) taken = {taken[0] | stage.tiles[0], taken[1] | stage.tiles[1]};
        }
        for (Stage& stage : std::span(stages_).subspan(first)) stage.round_end = stages_.size();
    }
    for (std::size_t i = 0; i < stages_.size(); ++i) {
        for (const std::size_t axis : {0U, 1U}) {
            for (CellSet rest = stages_[i].tiles[axis]; rest != 0; rest = without_first(rest)) {
                tracking_[first_cell(rest)][axis] |= StageSet{1} << i;
            }
        }
    }
}

void PatternSum::list_followed() {
    for (std::size_t i = 0; i < stages_.size(); ++i) {
        const unsigned partitions = bits_of(stages_[i].partitions);
        for (unsigned loose = 0; loose < followed_.size(); ++loose) {
            if ((partitions & ~loose) != 0) followed_[loose] |= StageSet{1} << i;
        }
    }
}

PatternSum::State PatternSum::start(unsigned bound) const {
    static_assert(PartitionSet::most_partitions == sizeof(Slacks));
    State state = root_;
    state.slacks = no_slack;
    for (std::size_t i = 0; i < sums_.size(); ++i) {
        // No search that needed more slack than this would ever end.
        state.slacks |= Slacks{std::min((bound - sums_[i]) / 2, 127U)} << 8 * i;
    }
    return state;
}

}  // namespace slidetb::core
