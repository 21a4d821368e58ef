#include "query/draw/paths.hpp"

namespace slidetb::core {
namespace {

std::uint64_t saturating_sum(std::uint64_t a, std::uint64_t b) {
    return a + std::min(b, UINT64_MAX - a);
}

/// Whether a number falls among the next so many. If not, it moves past them.
bool is_among(std::uint64_t count, std::uint64_t& number) {
    if (number < count) return true;
    number -= count;
    return false;
}

}  // namespace

template <class Visit>
void Paths::for_each_start(Visit visit) const {
    for (unsigned length = lengths_.least; length <= lengths_.most; ++length) {
        for (Cell cell = 0; cell < goal_.shape().cells(); ++cell) {
            if (goal_.blank_may_end_in(cell) && visit(length, cell)) return;
        }
    }
}

Paths::Paths(const Colouring& goal, Metric metric, Distances lengths)
    : goal_(goal), metric_(metric), lengths_(lengths) {
    const unsigned cells = goal.shape().cells();
    onward_.emplace_back(cells, Counts::value_type{1, 1, 1, 1, 1});
    while (onward_.size() <= lengths.most) {
        Counts counts(cells);
        for (Cell cell = 0; cell < cells; ++cell) {
            for_each_move(goal.shape(), cell, metric, [&](Run run, Cell end) {
                for (unsigned last = 0; last <= code(no_slide); ++last) {
                    if (!may_follow(metric, static_cast<Move>(last), run.move)) continue;
                    std::uint64_t& count = counts[cell][last];
                    count = saturating_sum(count, onward_.back()[end][code(run.move)]);
                }
                return true;
            });
        }
        onward_.push_back(std::move(counts));
    }
    for_each_start([&](unsigned length, Cell cell) {
        size_ = saturating_sum(size_, onward_[length][cell][code(no_slide)]);
        return false;
    });
}

Paths::Numbered Paths::operator[](std::uint64_t number) const {
    Numbered path{goal_.example(), {}};
    unsigned left = 0;
    Cell blank = 0;
    for_each_start([&](unsigned length, Cell cell) {
        left = length;
        blank = cell;
        return is_among(onward_[length][cell][code(no_slide)], number);
    });
    path.start.slide(blank);

    while (left-- > 0) {
        const Move last = path.runs.empty() ? no_slide : path.runs.back().move;
        for_each_move(goal_.shape(), blank, metric_, [&](Run run, Cell end) {
            if (!may_follow(metric_, last, run.move) ||
                !is_among(onward_[left][end][code(run.move)], number)) {
                return true;
            }
            path.runs.push_back(run);
            blank = end;
            return false;
        });
    }
    return path;
}

}  // namespace slidetb::core
