#include "query/lookup/legs.hpp"

namespace slidetb::core {
namespace {

unsigned place_along(Shape shape, Cell cell, Axis axis) {
    return axis == Axis::rows ? shape.column(cell) : shape.row(cell);
}

Cell cell_along(Shape shape, Cell blank, Axis axis, unsigned place) {
    return axis == Axis::rows ? shape.row(blank) * shape.columns + place
                              : place * shape.columns + shape.column(blank);
}

/// The slides from one place of a line to another.
Path along(Axis axis, unsigned from, unsigned to) {
    return from < to ? Path(to - from, forwards(axis)) : Path(from - to, opposite(forwards(axis)));
}

void set_slides(Leg& leg, const Path& slides) {
    for (const Move slide : slides) leg.slides |= code(slide) << 2U * leg.count++;
}

}  // namespace

Legs::Legs(const Frame& frame, const MoveIndex& index)
    : shape_(frame.shape),
      index_(index),
      stations_(4 * std::size_t{shape_.cells()}),
      starts_(shape_.cells()) {
    has_runs(frame.metric) ? follow_lines() : follow_parents();
}

/// For single-tile moves. A corner stores nothing, so it has a station for each way out, whose legs
/// are all the same.
void Legs::follow_parents() {
    for (Cell blank = 0; blank < shape_.cells(); ++blank) {
        const MoveIndex::Blank& here = index_.blank(blank);
        if (!here.corner) starts_[blank] = {carrying(blank, {}, station(blank, 0), here.first[0])};
        for (const Move move : all_moves) {
            if (!here.exits[code(move)].legal) continue;
            const Leg leg = towards_parent(blank, move);
            if (here.corner) {
                station(blank, code(move)).fill(starts_[blank].emplace_back(leg));
            } else {
                station(blank, 0)[code(move)] = leg;
            }
        }
    }
    // If the parent of a corner's neighbour is the corner, that was the wrong way out.
    for (std::vector<Leg>& starts : starts_) {
        for (Leg& start : starts) {
            if (start.count != 1) continue;
            Station& beside = stations_.emplace_back(*start.next);
            beside[code(opposite(static_cast<Move>(start.slides)))] = {};
            start.next = &beside;
        }
    }
}

/// A shortest path never turns back, so a leg into a corner leaves it the other way.
Leg Legs::towards_parent(Cell blank, Move move) {
    Path path;
    Path to_goal;
    Cell cell = blank;
    do {
        path.push_back(move);
        cell = index_.blank(cell).exits[code(move)].blank;
        if (cell == index_.goal().blank) to_goal = path;
        move = *std::ranges::find_if(all_moves, [&](Move next) {
            return next != opposite(path.back()) && index_.blank(cell).exits[code(next)].legal;
        });
    } while (path.size() == 1 && index_.blank(cell).corner);

    const MoveIndex::Blank& end = index_.blank(cell);
    Leg leg = carrying(blank, path, station(cell, end.corner ? code(move) : 0), end.first[0]);
    set_slides(leg, path);
    leg.length = leg.count;
    if (!to_goal.empty()) {
        leg.home = rank_that_ends_at_goal(to_goal);
        leg.spare = static_cast<std::uint8_t>(path.size() - to_goal.size());
    }
    return leg;
}

/// For multi-tile moves. A cell has a station for each axis, where the rank is that of the board
/// with its blank at the start of the line. A shortest path starts along one of the two.
void Legs::follow_lines() {
    for (Cell blank = 0; blank < shape_.cells(); ++blank) {
        for (const Axis axis : {Axis::columns, Axis::rows}) {
            const unsigned place = place_along(shape_, blank, axis);
            const std::uint64_t row = row_of_line(blank, axis);
            Station& here = station(blank, static_cast<unsigned>(axis));
            starts_[blank].push_back(carrying(blank, along(axis, place, 0), here, row));
            for (unsigned low = 0; low < 4; ++low) {
                here[low] = towards_stop(blank, axis, low);
                if (line_length(shape_, axis) <= 4) continue;
                const Station& high =
                    stations_.emplace_back(Station{here[low], towards_stop(blank, axis, low + 4)});
                here[low] = carrying(blank, {}, high, row + index_.row_size());
            }
        }
    }
}

Leg Legs::towards_stop(Cell blank, Axis axis, unsigned stop) {
    const unsigned place = place_along(shape_, blank, axis);
    if (stop == place || stop >= line_length(shape_, axis)) return {};
    const Cell first = cell_along(shape_, blank, axis, 0);
    const Cell end = cell_along(shape_, blank, axis, stop);

    const Path to_stop = along(axis, 0, stop);
    Path path = along(across(axis), place_along(shape_, end, across(axis)), 0);
    path.insert(path.begin(), to_stop.begin(), to_stop.end());
    Leg leg = carrying(first, path, station(end, static_cast<unsigned>(across(axis))),
                       row_of_line(end, across(axis)));
    set_slides(leg, along(axis, place, stop));
    leg.length = 1;
    if (end == index_.goal().blank) leg.home = rank_that_ends_at_goal(to_stop);
    return leg;
}

/// A leg that changes the rank as these slides do, and as yet has no moves.
Leg Legs::carrying(Cell blank, const Path& path, const Station& next, std::uint64_t row) {
    Leg leg{.length = 0, .next = &next, .row = row};
    unsigned count = 0;
    for (const Move move : path) {
        const MoveIndex::Exit& exit = index_.blank(blank).exits[code(move)];
        if (vertical(move)) leg.rotations[count++] = exit.rotate.view();
        blank = exit.blank;
    }
    leg.blank = blank;
    rotations_ = std::max(rotations_, count);
    return leg;
}

std::uint64_t Legs::row_of_line(Cell blank, Axis axis) const {
    return index_.blank(cell_along(shape_, blank, axis, 0)).first[static_cast<std::size_t>(axis)];
}

Rank Legs::rank_that_ends_at_goal(const Path& path) const {
    MoveIndex::Entry entry = index_.goal();
    for (const Move move : reversed(path)) entry = index_.after(entry, move);
    return entry.rank;
}

}  // namespace slidetb::core
