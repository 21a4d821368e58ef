#include "generator/verify/plain_graph.hpp"

namespace slidetb::core {
namespace {

CellSet flood(Shape shape, CellSet tiles, Cell cell, CellSet region = 0) {
    if (contains(tiles | region, cell)) return region;
    region |= only(cell);
    for (const Move move : all_moves) {
        if (const auto next = shape.neighbour(cell, move)) {
            region = flood(shape, tiles, *next, region);
        }
    }
    return region;
}

}  // namespace

PlainGraph::Part::Part(const PlainGraph& graph, std::size_t number)
    : spot_(graph.spots_[number / graph.spot_parts_]),
      odd_halves_(graph.odd_halves_.data()),
      begin_(Rank{2} * (number % graph.spot_parts_) * graph.part_size()),
      odd_(spot_.odd != is_odd(begin_) ? 1 : 0) {
    for (const Step& step : spot_.steps) {
        const Reordering& reordering = *step.reordering;
        carries_.push_back(
            {begin_, &reordering.change[begin_ / reordering.weight % reordering.change.size()],
             reordering.value_within.data()});
    }
}

PlainGraph::PlainGraph(const Frame& frame, CellSet tracked)
    : tiles_(size_of(tracked)),
      odd_halves_(factorial(std::min(tiles_, part_tiles)) / 2),
      spot_parts_(factorial(tiles_) / 2 / part_size()) {
    for (std::size_t i = 0; i < part_size(); ++i) odd_halves_[i] = is_odd(2 * i) ? 1 : 0;

    const Shape shape = frame.shape;
    std::map<std::tuple<CellSet, CellSet, bool>, std::size_t> numbers;
    const auto number = [&](CellSet tiles, Cell blank, bool odd) {
        const CellSet region = flood(shape, tiles, blank);
        const auto [known, added] = numbers.try_emplace({tiles, region, odd}, spots_.size());
        if (added) spots_.push_back({tiles, region, odd, {}});
        return known->second;
    };
    for (std::size_t i = number(tracked, frame.blank, false); i < spots_.size(); ++i) {
        const CellSet tiles = spots_[i].tiles;
        for (CellSet rest = spots_[i].region; rest != 0; rest = without_first(rest)) {
            const Cell blank = first_cell(rest);
            for (const Move move : all_moves) {
                const std::optional<Cell> cell = shape.neighbour(blank, move);
                if (!cell || !contains(tiles, *cell)) continue;
                const CellSet slid = (tiles & ~only(*cell)) | only(blank);
                const unsigned from = size_of(tiles & cells_before(*cell));
                const unsigned to = size_of(slid & cells_before(blank));
                const bool odd = spots_[i].odd != ((from + to) % 2 == 1);
                const Step step{move, number(slid, *cell, odd), reordering(from, to)};
                spots_[i].steps.push_back(step);
            }
        }
    }
}

const PlainGraph::Reordering* PlainGraph::reordering(unsigned from, unsigned to) {
    const auto [known, added] = reorderings_.try_emplace({from, to});
    Reordering& made = known->second;
    if (!added) return &made;
    made.weight = factorial(tiles_ - std::max(from, to) - 1);
    made.change.resize(factorial(tiles_ - std::min(from, to)) / made.weight);
    std::vector<Tile> order(tiles_);
    for (std::size_t value = 0; value < made.change.size(); ++value) {
        unrank(value * made.weight, order);
        for (unsigned place = from; place < to; ++place) std::swap(order[place], order[place + 1]);
        for (unsigned place = from; place > to; --place) std::swap(order[place], order[place - 1]);
        made.change[value] = rank_of(order) - value * made.weight;
    }
    for (Rank rank = 0; rank < 2 * part_size(); ++rank) {
        made.value_within.push_back(
            static_cast<std::uint16_t>(rank / made.weight % made.change.size()));
    }
    return &made;
}

}  // namespace slidetb::core
