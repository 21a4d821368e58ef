#include "query/lookup/parent_walker.hpp"

namespace slidetb::core {

void ParentWalker::walk_table(Entry entry, PackedMoves& moves) const {
    moves.clear();
    if (entry == table_.index().goal()) return;
    const bool arrived =
        table_.index().blank(entry.blank).corner
            ? leave_corner(entry, moves)
            : follow(entry, table_.parent_move(entry), table_.header().max_depth(), moves);
    if (!arrived) throw lost();
    solutions_.count_walk();
}

/// Makes `move`, and then goes from parent to parent. Returns whether that reaches the goal within
/// `most` moves. A shortest path never turns back, so it leaves a corner the other way.
bool ParentWalker::follow(Entry entry, Move move, unsigned most, PackedMoves& moves) const {
    const MoveIndex& index = table_.index();
    for (moves.clear(); moves.size() < most;) {
        const MoveIndex::Exit& exit = index.blank(entry.blank).exits[code(move)];
        if (!exit.legal) return false;
        moves.push_back(move);
        entry = {exit.blank, exit.rotate(entry.rank)};
        if (entry == index.goal()) return true;
        move = index.blank(entry.blank).corner ? exit.onward : table_.parent_move(entry);
    }
    return false;
}

/// One of the two ways out starts a shortest path, so the shorter walk is one.
bool ParentWalker::leave_corner(Entry entry, PackedMoves& moves) const {
    const auto& exits = table_.index().blank(entry.blank).exits;
    const Move upright = exits[code(Move::up)].legal ? Move::up : Move::down;
    const Move sideways = exits[code(Move::left)].legal ? Move::left : Move::right;
    const unsigned most = table_.header().max_depth();
    const bool arrived = follow(entry, upright, most, moves);
    PackedMoves other;
    if (!follow(entry, sideways, arrived ? moves.size() - 1 : most, other)) return arrived;
    moves = other;
    return true;
}

}  // namespace slidetb::core
