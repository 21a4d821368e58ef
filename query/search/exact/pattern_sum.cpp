#include "query/search/exact/pattern_sum.hpp"

namespace slidetb::core {

PatternSum::PatternSum(const Patterns& patterns, const Board& board)
    : groups_((board.shape().cells() + sizeof(Arrangement) - 1) / sizeof(Arrangement)),
      ways_(all_moves.size() * board.shape().cells()),
      lets_go_(patterns.partitions().size() > 1) {
    std::ranges::copy(board.tiles(), root_.cells());
    for (std::size_t number = 0; number < ways_.size(); ++number) {
        const Edge edge{static_cast<std::uint16_t>(number)};
        ways_[number].axis = vertical(edge.move()) ? 1 : 0;
        ways_[number].to = static_cast<std::uint8_t>(edge.blank());
        ways_[number].from = static_cast<std::uint8_t>(
            board.shape().neighbour(edge.blank(), edge.move()).value_or(0));
    }
    const std::optional<Symmetry> mirror = patterns.frame().mirror();
    add_view(patterns, board, 0, Symmetry{});
    if (mirror) add_view(patterns, board, 1, *mirror);
    order_stages(mirror && mirror->transpose);
    if (lets_go_) list_followed();
}

/// Two rounds for each partition, one for each view. If those are transposes, a slide is horizontal
/// in just one, which comes first: it leaves the order alone, and so is quicker.
void PatternSum::order_stages(bool transposes) {
    const auto round = [&](const Stage& stage) {
        return std::pair(std::countr_zero(stage.partitions),
                         transposes ? stage.vertical : stage.view == 1);
    };
    std::ranges::stable_sort(stages_, {}, round);

    for (std::size_t i = stages_.size(); i-- > 0;) {
        Stage& stage = stages_[i];
        const bool ends_round = i + 1 == stages_.size() || round(stages_[i + 1]) != round(stage);
        stage.round_end = ends_round ? i + 1 : stages_[i + 1].round_end;
        const std::size_t axis = stage.vertical != (transposes && stage.view == 1) ? 1 : 0;
        for (CellSet rest = stage.tiles; rest != 0; rest = without_first(rest)) {
            tracking_[first_cell(rest)][axis] |= StageSet{1} << i;
        }
    }
}

void PatternSum::list_followed() {
    for (std::size_t i = 0; i < stages_.size(); ++i) {
        for (unsigned loose = 0; loose < 1U << max_partitions; ++loose) {
            if ((bits_of(stages_[i].partitions) & ~loose) != 0) {
                followed_[stages_[i].view][loose] |= StageSet{1} << i;
            }
        }
    }
}

void PatternSum::add_view(const Patterns& patterns, const Board& board, std::size_t view,
                          Symmetry symmetry) {
    const Frame& frame = patterns.frame();
    const Shape shape = frame.shape;
    const auto home = [&](Tile tile) { return symmetry(shape, frame.goal_cell(tile)); };

    std::array<Tile, max_table_cells> tiles{};
    for (Cell cell = 0; cell < shape.cells(); ++cell) {
        tiles[symmetry(shape, cell)] = frame.goal_tile(home(board[cell]));
    }
    for (Way& way : ways_) {
        const Cell from = symmetry(shape, way.from);
        way.in_view[view] = {{from, symmetry(shape, way.to)}, from};
    }
    const Board image(shape, {tiles.data(), shape.cells()});

    for (const PatternTable& table : patterns.tables()) {
        const Arrangement arrangement = table.arrangement(image);
        const unsigned value = table.value(arrangement, image.blank());
        Stage stage{&table, view, groups_, false, 0, 0, 0};
        root_.groups[groups_++] = {arrangement.tiles + (value - 1) * value_unit, arrangement.order};
        for (std::size_t i = 0; i < patterns.partitions().size(); ++i) {
            if (std::ranges::count(patterns.partitions()[i], &table.header()) == 0) continue;
            sums_[view][i] += value;
            stage.partitions |= Slacks{1} << 8 * i;
        }
        for (const Tile tile : board.tiles()) {
            if (contains(table.header().tiles(), home(tile))) stage.tiles |= only(tile);
        }
        stages_.push_back(stage);
        stages_.emplace_back(stage).vertical = true;
    }
}

PatternSum::State PatternSum::start(unsigned bound) const {
    static_assert(max_partitions <= sizeof(Slacks));
    State state = root_;
    for (std::size_t view = 0; view < sums_.size(); ++view) {
        state.slacks[view] = no_slack;
        for (std::size_t i = 0; i < max_partitions; ++i) {
            // No search that needed more slack than this would ever end.
            state.slacks[view] |= Slacks{std::min((bound - sums_[view][i]) / 2, 127U)} << 8 * i;
        }
    }
    return state;
}

}  // namespace slidetb::core
