#include "query/draw/table_draw.hpp"

namespace slidetb::core {

TableDraw::TableDraw(Levels& levels, const GoalMap& map, std::optional<Distances> wanted,
                     SeededRandom& random)
    : levels_(levels), orders_(map), random_(random) {
    const auto greatest = static_cast<unsigned>(levels.counts().size()) - 1;
    const auto [least, most] = wanted.value_or(Distances{greatest, greatest});
    if (least > greatest) {
        throw Error(Code::invalid,
                    "no board is at that distance: on " + to_text(map.goal().shape()) +
                        " with this goal, distances run from 0 to " + std::to_string(greatest));
    }
    least_ = least;
    for (unsigned distance = least; distance <= std::min(most, greatest); ++distance) {
        framed_ += levels.counts()[distance];
    }
    population_ = orders_.times(framed_);
}

std::optional<Board> TableDraw::next() {
    const std::vector<std::uint64_t>& counts = levels_.counts();
    unsigned distance = least_;
    for (std::uint64_t pick = random_.below(framed_); pick >= counts[distance]; ++distance) {
        pick -= counts[distance];
    }
    return orders_.any(levels_.any_at(distance, random_), random_);
}

}  // namespace slidetb::core
