#include "query/search/fast/score.hpp"

#include <cstdlib>
#include <cstring>

namespace slidetb::core {
namespace {

std::uint8_t byte(unsigned number) {
    return static_cast<std::uint8_t>(number);
}

std::uint8_t find(const Tile* cells, std::size_t count, Tile tile) {
    return static_cast<std::uint8_t>(static_cast<const Tile*>(std::memchr(cells, tile, count)) -
                                     cells);
}

/// A row and a column, as the blank sees them when it makes this move.
std::int16_t code_of(Move move, std::array<std::uint8_t, 2> point) {
    const int ahead = point[vertical(move) ? 0 : 1];
    const int aside = point[vertical(move) ? 1 : 0];
    return static_cast<std::int16_t>(
        Surroundings::code_of({is_backward(move) ? -ahead : ahead, aside}));
}

float interpolated(const Weights::ByTurn& weights, float earliness) {
    const std::size_t low = earliness < 0.5F ? 0 : 1;
    return weights[low] +
           (weights[low + 1] - weights[low]) * (2 * earliness - static_cast<float>(low));
}

}  // namespace

Score::Score(const Board& goal, const Weights& weights, bool rows_first, const CellFlags& spare,
             const Surroundings& surroundings)
    : goal_(goal),
      shape_(goal.shape()),
      cells_(shape_.cells()),
      weights_(weights),
      surroundings_(surroundings) {
    for (Cell cell = 0; cell < cells_; ++cell) {
        const bool has_home = !spare[cell] && cell != goal.blank();
        const std::int16_t no_home =
            cell == goal.blank() ? Surroundings::blank_code : Surroundings::spare_code;
        point_[cell] = {byte(shape_.row(cell)), byte(shape_.column(cell))};
        home_[goal[cell]] = has_home ? point_[cell] : Point{Shape::max_side, Shape::max_side};
        for (const Move move : all_moves) {
            home_code_[code(move)][goal[cell]] = has_home ? code_of(move, point_[cell]) : no_home;
        }
    }
    distances_.reserve(std::size_t{cells_} * cells_);
    for (const Point a : std::span(point_).first(cells_)) {
        for (const Point b : std::span(point_).first(cells_)) {
            distances_.push_back(static_cast<float>(std::abs(a[0] - b[0]) + std::abs(a[1] - b[1])));
        }
    }
    const Peeling peeling(shape_, goal.blank(), rows_first);
    plan_slides();
    plan_turns(peeling, spare);
    weigh_places(peeling);
}

void Score::plan_slides() {
    slides_.resize(cells_);
    for (Cell to = 0; to < cells_; ++to) {
        for (const Move move : all_moves) {
            const std::optional<Cell> from = shape_.neighbour(to, move);
            if (!from) continue;
            Slide& slide = slides_[to].list[slides_[to].count++];
            slide = {byte(*from), byte(to), move, {}, code_of(move, point_[*from]), {}};
            std::ranges::transform(Surroundings::window, slide.window.begin(), [&](Offset offset) {
                return byte(offset.from(shape_, *from, move).value_or(to));
            });
            slide.window[0] = slide.from;  // where the tile still is
            for (unsigned i = 0; i < 3; ++i) slide.wall[i] = slide.window[i + 1] == to ? wall : 0;
        }
    }
}

void Score::plan_turns(const Peeling& peeling, const CellFlags& spare) {
    float bonus = 0;
    for (const Peeling::Line& line : peeling.lines) {
        for (const Cell cell :
             std::span(peeling.cells).subspan(line.begin, line.end - line.begin)) {
            if (spare[cell]) continue;
            if (!turns_.empty()) turns_.back().next_cell = byte(cell);
            turns_.push_back({byte(cell), byte(cell), bonus});
            bonus += weights_.placed;
        }
        bonus += weights_.peeled;
    }
    tiles_ = static_cast<unsigned>(turns_.size());
    turn_of_cell_.fill(byte(tiles_));
    for (unsigned turn = 0; turn < tiles_; ++turn) turn_of_cell_[turns_[turn].cell] = byte(turn);
    turns_.push_back({byte(goal_.blank()), byte(goal_.blank()), bonus});
}

void Score::weigh_places(const Peeling& peeling) {
    // By cell: how many lines come after its own.
    const auto lines = static_cast<float>(peeling.lines.size());
    std::vector<float> depth(cells_);
    std::vector<bool> in_row(cells_);
    float later = lines;
    for (const Peeling::Line& line : peeling.lines) {
        --later;
        for (unsigned turn = line.begin; turn < line.end; ++turn) {
            in_row[peeling.cells[turn]] = vertical(line.inward);
            depth[peeling.cells[turn]] = later + weights_.along *
                                                     static_cast<float>(line.end - 1 - turn) /
                                                     static_cast<float>(line.end - line.begin);
        }
    }
    const auto side = static_cast<float>(std::max(shape_.rows, shape_.columns));
    place_.resize(std::size_t{cells_} * cells_);
    for (const Cell home : peeling.cells) {
        blank_cost_[home] = weights_.blank_out * depth[home];
        const float earliness = depth[home] / lines;
        const float distance = interpolated(weights_.distance, earliness);
        const float squared = interpolated(weights_.squared, earliness) / side;
        const float diagonal = interpolated(weights_.diagonal, earliness);
        const float away = interpolated(weights_.away, earliness);
        const float distant = interpolated(weights_.distant, earliness);
        for (Cell cell = 0; cell < cells_; ++cell) {
            const auto rows = static_cast<float>(std::abs(point_[cell][0] - point_[home][0]));
            const auto columns = static_cast<float>(std::abs(point_[cell][1] - point_[home][1]));
            const float steps = rows + columns;
            const float out = depth[cell] - depth[home];
            if (cell == home || !counts(goal_[home])) continue;
            place_[std::size_t{goal_[home]} * cells_ + cell] =
                (distance + squared * steps) * steps + diagonal * std::min(rows, columns) + away +
                (steps > 1 ? distant : 0) + (steps > 2 ? weights_.remote : 0) +
                (rows * columns == 0 ? weights_.aligned : 0) +
                weights_.sideways * (in_row[home] ? columns : rows) +
                weights_.blocking * depth[cell] / lines +
                (out > 0 ? weights_.outside * out : -weights_.inside * out);
        }
    }
}

/// The first `placed` tiles must be home.
template <class TileAt, class CellOf>
Score::Front Score::front_from(unsigned placed, Cell blank, TileAt tile_at, CellOf cell_of) const {
    while (placed < tiles() && tile_at(turns_[placed].cell) == goal_[turns_[placed].cell]) ++placed;
    if (placed == tiles()) return {byte(placed), byte(blank), byte(blank), byte(blank)};
    return {byte(placed), cell_of(goal_[turns_[placed].cell]),
            cell_of(goal_[turns_[placed].next_cell]), byte(blank)};
}

Score::Front Score::front(const Tile* cells, Cell blank) const {
    return front_from(
        0, blank, [&](Cell cell) { return cells[cell]; },
        [&](Tile tile) { return find(cells, cells_, tile); });
}

Score::Front Score::moved(Front before, const Tile* cells, const Slide& slide) const {
    const Tile slid = cells[slide.from];
    return front_from(
        std::min(before.placed, turn_of_cell_[slide.from]), slide.from,
        [&](Cell cell) {
            return cell == slide.to ? slid : cell == slide.from ? Tile{0} : cells[cell];
        },
        [&](Tile tile) { return tile == slid ? slide.to : find(cells, cells_, tile); });
}

unsigned Score::manhattan(const Tile* cells) const {
    float sum = 0;
    for (Cell cell = 0; cell < cells_; ++cell) {
        if (counts(cells[cell])) {
            sum += distances(cell)[home_[cells[cell]][0] * shape_.columns + home_[cells[cell]][1]];
        }
    }
    return static_cast<unsigned>(sum);
}

}  // namespace slidetb::core
