#include "query/tables/move_table.hpp"

namespace slidetb::core {

MoveTable::MoveTable(const Database& database, const TableHeader& header, BlockCache& cache)
    : database_(database),
      header_(header),
      cells_(header.frame.shape.cells()),
      row_size_(factorial(cells_ - 1) / 2),
      blanks_(plan_blanks(header.frame)),
      moves_(database, header.entries, (cells_ - 4) * row_size_ / 4, cache),
      rare_(database, header.rare, rare_before(header.max_depth() + 1) * sizeof(Rank), cache),
      solved_(cells_ <= 9 && header.max_depth() < Moves::per_word ? size() : 0) {}

std::vector<MoveTable::Blank> MoveTable::plan_blanks(const Frame& frame) {
    const Shape shape = frame.shape;
    std::vector<Blank> blanks(shape.cells());
    std::uint64_t stored = 0;
    for (Cell cell = 0; cell < shape.cells(); ++cell) {
        Blank& blank = blanks[cell];
        blank = {shape.corner(cell), frame.odd_at(cell), stored, {}};
        if (!blank.corner) stored += factorial(shape.cells() - 1) / 2;
        for (const Move move : all_moves) {
            const std::optional<Cell> from = shape.neighbour(cell, move);
            if (!from) continue;
            Exit& exit = blank.exits[code(move)];
            // A tile's place among the tiles is its cell, less one if the blank comes before it.
            exit = {true, *from,
                    Rotation(shape.cells() - 1, *from - (cell < *from ? 1 : 0),
                             cell - (*from < cell ? 1 : 0))};
            for (const Move next : all_moves) {
                if (next != opposite(move) && shape.neighbour(*from, next)) exit.onward = next;
            }
        }
    }
    return blanks;
}

MoveTable::Entry MoveTable::entry(std::uint64_t number) const {
    const auto blank = static_cast<Cell>(number / row_size_);
    return {blank, unhalve(number % row_size_, blanks_[blank].odd)};
}

Board MoveTable::board(Entry entry) const {
    std::array<Tile, max_move_table_cells> order{};
    unrank(entry.rank, {order.data(), cells_ - 1});
    Board board;
    board.assign(header_.frame.shape, [&](Cell cell) {
        return cell == entry.blank ? 0 : order[cell < entry.blank ? cell : cell - 1] + 1;
    });
    return board;
}

/// Makes `move`, and then goes where the table says. Returns whether that reaches the goal within
/// `most` moves. A shortest path never turns back, so it leaves a corner the other way.
bool MoveTable::follow(Entry entry, Move move, unsigned most, Moves& moves) const {
    const Entry goal{header_.frame.blank, 0};
    for (moves.clear(); moves.size() < most;) {
        const Exit& exit = blanks_[entry.blank].exits[code(move)];
        if (!exit.legal) return false;
        moves.push_back(move);
        entry = {exit.blank, exit.rotate(entry.rank)};
        if (entry == goal) return true;
        if (blanks_[entry.blank].corner) {
            move = exit.onward;
        } else if (const std::uint64_t rest = recall(entry); rest != 0) {
            moves.append_packed(rest);
            return moves.size() <= most;
        } else {
            move = stored_move(entry);
        }
    }
    return false;
}

void MoveTable::walk(Entry entry, Moves& moves) const {
    moves.clear();
    if (entry == Entry{header_.frame.blank, 0}) return;
    const Blank& blank = blanks_[entry.blank];
    const unsigned most = header_.max_depth();
    bool found = false;
    if (blank.corner) {
        // One of the two ways out starts a shortest path, so the shorter walk is one.
        const Move upright = blank.exits[code(Move::up)].legal ? Move::up : Move::down;
        const Move sideways = blank.exits[code(Move::left)].legal ? Move::left : Move::right;
        found = follow(entry, upright, most, moves);
        if (Moves other; follow(entry, sideways, found ? moves.size() - 1 : most, other)) {
            moves = other;
            found = true;
        }
    } else {
        found = follow(entry, stored_move(entry), most, moves);
    }
    if (!found) throw damaged("its moves do not lead to the goal");
}

/// The rest of a solution is that of each board on the way, but for those with the blank in a
/// corner: a walk that starts there may prefer the other way out.
void MoveTable::remember(Entry entry, std::uint64_t packed) const {
    if (!remembers()) {
        ++forgotten_;
        return;
    }
    for (bool first = true; packed > 1; first = false, packed >>= 2U) {
        if (first || !blanks_[entry.blank].corner) {
            if (recall(entry) != 0) return;
            solved_[number(entry)].store(packed, std::memory_order_relaxed);
        }
        entry = after(entry, all_moves[packed & 3U]);
    }
}

unsigned MoveTable::distance(Entry entry) const {
    Moves moves;
    solve(entry, moves);
    return moves.size();
}

std::uint64_t MoveTable::rare_before(unsigned depth) const {
    std::uint64_t listed = 0;
    for (unsigned before = 0; before < depth; ++before) {
        if (rare(before)) listed += header_.counts[before];
    }
    return listed;
}

MoveTable::Entry MoveTable::rare_entry(unsigned depth, std::uint64_t i) const {
    const std::uint64_t offset = (rare_before(depth) + i) * sizeof(Rank);
    std::uint64_t number = 0;
    for (unsigned byte = 0; byte < sizeof number; ++byte) {
        number |= std::uint64_t{rare_[offset + byte]} << 8 * byte;
    }
    if (number >= size()) throw damaged("it lists a board that does not exist");
    return entry(number);
}

}  // namespace slidetb::core
