#pragma once

#include "common/puzzle/shape.hpp"

// All that the two metrics differ in. Everywhere, a Path has one Move for each tile that slides.
namespace slidetb::core {

/// Comes before a path's first slide.
inline constexpr Move no_slide{4};

struct SingleTile {
    /// Whether a move may go on with another slide.
    static constexpr bool has_runs = false;

    /// What the lengths of a board's solutions differ by. Each move takes the blank to the other
    /// colour, so a neighbour is never just as far from the goal.
    static constexpr unsigned stride = 2;
};

struct MultiTile {
    static constexpr bool has_runs = true;
    static constexpr unsigned stride = 1;
};

template <class Use>
constexpr auto with_metric(Metric metric, Use use) {
    return metric == Metric::stm ? use(SingleTile{}) : use(MultiTile{});
}

constexpr bool has_runs(Metric metric) {
    return with_metric(metric, [](auto rules) { return rules.has_runs; });
}
constexpr unsigned stride(Metric metric) {
    return with_metric(metric, [](auto rules) { return rules.stride; });
}

/// Whether a slide is part of the same move as the one before.
constexpr bool continues(Metric metric, Move last, Move next) {
    return has_runs(metric) && next == last;
}

/// Whether a shortest path can have a move that way after the last: it never turns back, and never
/// makes in two moves what takes one.
constexpr bool may_follow(Metric metric, Move last, Move next) {
    return next != opposite(last) && !continues(metric, last, next);
}

/// The most tiles that a move along one axis slides.
constexpr unsigned longest_run(Metric metric, Shape shape, Move move) {
    return has_runs(metric) ? (vertical(move) ? shape.rows : shape.columns) - 1 : 1;
}

/// One move: so many slides the same way.
struct Run {
    Move move;
    std::uint8_t tiles;

    std::string letters() const { return std::string().append(tiles, letter(move)); }
    Run undone() const { return {opposite(move), tiles}; }
};

inline void append(Path& path, Run run) {
    path.insert(path.end(), run.tiles, run.move);
}

/// Calls `visit(run, end)` for each legal move and the cell where it leaves the blank, until it
/// returns false. The runs of one direction come together, the shortest first.
template <class Visit>
bool for_each_move(Shape shape, Cell blank, Metric metric, Visit visit) {
    for (const Move move : all_moves) {
        std::optional<Cell> end = shape.neighbour(blank, move);
        for (Run run{move, 1}; end && run.tiles <= longest_run(metric, shape, move); ++run.tiles) {
            if (!visit(run, *end)) return false;
            end = shape.neighbour(*end, move);
        }
    }
    return true;
}

/// Each move, whether or not there is room for it beside the blank.
inline std::vector<Run> all_runs(Metric metric, Shape shape) {
    std::vector<Run> runs;
    for (const Move move : all_moves) {
        for (unsigned tiles = 1; tiles <= longest_run(metric, shape, move); ++tiles) {
            runs.push_back({move, static_cast<std::uint8_t>(tiles)});
        }
    }
    return runs;
}

/// How many moves some slides make. They may be Moves, or letters.
template <class Slides>
unsigned length_of(Metric metric, const Slides& slides) {
    auto length = static_cast<unsigned>(slides.size());
    for (unsigned i = 1; has_runs(metric) && i < slides.size(); ++i) {
        length -= slides[i] == slides[i - 1] ? 1U : 0U;
    }
    return length;
}

/// The letters of the first move.
inline std::string_view first_move(Metric metric, std::string_view letters) {
    return letters.substr(0,
                          has_runs(metric) ? letters.find_first_not_of(letters.substr(0, 1)) : 1);
}

}  // namespace slidetb::core
