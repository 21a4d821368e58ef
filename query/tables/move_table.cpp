#include "query/tables/move_table.hpp"

namespace slidetb::core {

namespace {

/// Where every solution fits a word, as on 3x3.
bool worth_remembering(const TableHeader& header) {
    return header.frame.shape.cells() <= 9 && header.max_depth() < PackedMoves::per_word;
}

}  // namespace

MoveTable::MoveTable(const Database& database, const TableHeader& header, BlockCache& cache)
    : database_(database),
      header_(header),
      index_(header.frame),
      moves_(database, header.entries, index_.blank(header.frame.shape.cells() - 1).first / 4,
             cache),
      memo_(worth_remembering(header) ? index_.size() : 0) {}

/// Makes `move`, and then goes where the table says. Returns whether that reaches the goal within
/// `most` moves. A shortest path never turns back, so it leaves a corner the other way.
bool MoveTable::follow(Entry entry, Move move, unsigned most, PackedMoves& moves) const {
    const Entry goal = index_.goal();
    for (moves.clear(); moves.size() < most;) {
        const MoveIndex::Exit& exit = index_.blank(entry.blank).exits[code(move)];
        if (!exit.legal) return false;
        moves.push_back(move);
        entry = {exit.blank, exit.rotate(entry.rank)};
        if (entry == goal) return true;
        if (index_.blank(entry.blank).corner) {
            move = exit.onward;
        } else if (const std::uint64_t rest = memo_.recall(index_.number(entry)); rest != 0) {
            moves.append(rest);
            return moves.size() <= most;
        } else {
            move = stored_move(entry);
        }
    }
    return false;
}

void MoveTable::walk(Entry entry, PackedMoves& moves) const {
    moves.clear();
    if (entry == index_.goal()) return;
    const MoveIndex::Blank& blank = index_.blank(entry.blank);
    const unsigned most = header_.max_depth();
    bool found = false;
    if (blank.corner) {
        // One of the two ways out starts a shortest path, so the shorter walk is one.
        const Move upright = blank.exits[code(Move::up)].legal ? Move::up : Move::down;
        const Move sideways = blank.exits[code(Move::left)].legal ? Move::left : Move::right;
        found = follow(entry, upright, most, moves);
        if (PackedMoves other; follow(entry, sideways, found ? moves.size() - 1 : most, other)) {
            moves = other;
            found = true;
        }
    } else {
        found = follow(entry, stored_move(entry), most, moves);
    }
    if (!found) throw damaged("its moves do not lead to the goal");
    if (memo_.wants_walk()) remember(entry, moves.word());
}

/// The rest of a solution is that of each board on the way, but for those with the blank in a
/// corner: a walk that starts there may prefer the other way out.
void MoveTable::remember(Entry entry, std::uint64_t word) const {
    for (bool first = true; word > 1; first = false, word >>= 2U) {
        if (first || !index_.blank(entry.blank).corner) {
            if (memo_.recall(index_.number(entry)) != 0) return;
            memo_.store(index_.number(entry), word);
        }
        entry = index_.after(entry, all_moves[word & 3U]);
    }
}

unsigned MoveTable::distance(Entry entry) const {
    PackedMoves moves;
    solve(entry, moves);
    return moves.size();
}

}  // namespace slidetb::core
