#include "query/lookup/line_walker.hpp"

namespace slidetb::core {

/// A shortest path starts along one of the two axes, so the shorter walk is one.
void LineWalker::walk_table(Entry entry, PackedMoves& moves) const {
    const unsigned farthest = table_.header().max_depth();
    const bool arrived = follow(entry, Axis::columns, farthest, moves);
    if (arrived && moves.empty()) return;
    const unsigned most = arrived ? length_of(Metric::mtm, moves) - 1 : farthest;
    if (PackedMoves other; follow(entry, Axis::rows, most, other)) {
        moves = other;
    } else if (!arrived) {
        throw lost();
    }
}

/// Starts along `axis`. Returns whether that reaches the goal within `most` moves.
bool LineWalker::follow(Entry entry, Axis axis, unsigned most, PackedMoves& moves) const {
    const Shape shape = table_.header().frame.shape;
    for (moves.clear(); entry != table_.index().goal(); axis = across(axis)) {
        unsigned place = axis == Axis::rows ? shape.column(entry.blank) : shape.row(entry.blank);
        const unsigned stop = table_.best_stop(entry, axis);
        if (most-- == 0 || stop == place || stop >= line_length(shape, axis)) return false;
        for (const bool onward = stop > place; place != stop; onward ? ++place : --place) {
            if (moves.size() == PackedMoves::capacity) return false;
            const Move move = onward ? forwards(axis) : opposite(forwards(axis));
            moves.push_back(move);
            entry = table_.index().after(entry, move);
        }
    }
    return true;
}

}  // namespace slidetb::core
