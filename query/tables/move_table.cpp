#include "query/tables/move_table.hpp"

namespace slidetb::core {

namespace {

/// Where every solution fits a word, as on 3x3.
bool worth_remembering(const TableHeader& header) {
    return !has_runs(header.frame.metric) && header.frame.shape.cells() <= 9 &&
           header.max_depth() < PackedMoves::per_word;
}

}  // namespace

MoveTable::MoveTable(const Database& database, const TableHeader& header, BlockCache& cache)
    : database_(database),
      header_(header),
      index_(header.frame),
      moves_(database, header.entries, (index_.stored_entries() + 3) / 4, cache),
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
        move = index_.blank(entry.blank).corner ? exit.onward : stored_move(entry);
    }
    return false;
}

void MoveTable::walk(Entry entry, PackedMoves& moves) const {
    moves.clear();
    if (entry == index_.goal()) return;
    if (has_runs(header_.frame.metric)) return walk_lines(entry, moves);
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
    memo_.count_walk([this](std::uint64_t* words) { solve_every_board(words); });
}

/// Finds what `walk` would for each board, by growing the solutions outwards from the goal. The
/// upright moves come first, since a corner prefers them.
void MoveTable::solve_every_board(std::uint64_t* words) const {
    struct Solved {
        Rank rank;
        std::uint64_t word;
    };
    const unsigned cells = header_.frame.shape.cells();
    std::vector<std::vector<Solved>> level(cells);  // by blank
    std::vector<std::vector<Solved>> next(cells);
    const auto word_of = [&](Entry entry) -> std::uint64_t& { return words[index_.number(entry)]; };
    level[index_.goal().blank] = {{0, word_of(index_.goal()) = PackedMoves().word()}};

    for (unsigned depth = 0; depth < header_.max_depth(); ++depth) {
        for (const Move move : all_moves) {
            for (Cell blank = 0; blank < cells; ++blank) {
                const MoveIndex::Exit& back = index_.blank(blank).exits[code(opposite(move))];
                if (!back.legal) continue;
                const bool corner = index_.blank(back.blank).corner;
                for (const Solved& solved : level[blank]) {
                    const Entry entry{back.blank, back.rotate(solved.rank)};
                    if ((!corner && stored_move(entry) != move) || word_of(entry) != 0) continue;
                    word_of(entry) = solved.word << 2U | code(move);
                    next[entry.blank].push_back({entry.rank, word_of(entry)});
                }
            }
        }
        level.swap(next);
        for (std::vector<Solved>& boards : next) boards.clear();
    }
}

unsigned MoveTable::distance(Entry entry) const {
    PackedMoves moves;
    solve(entry, moves);
    return length_of(header_.frame.metric, moves);
}

unsigned MoveTable::stored_stop(Entry entry, Axis axis) const {
    const Move back = opposite(forwards(axis));
    while (index_.blank(entry.blank).exits[code(back)].legal) entry = index_.after(entry, back);
    const std::uint64_t at =
        index_.blank(entry.blank).first[static_cast<std::size_t>(axis)] + entry.rank / 2;
    const bool long_line = line_length(header_.frame.shape, axis) > 4;
    return digit(at) + (long_line ? 4 * digit(at + index_.row_size()) : 0);
}

/// Goes to the best stop of each line, along one axis and then the other. Returns whether that
/// reaches the goal within `most` moves.
bool MoveTable::follow_lines(Entry entry, Axis axis, unsigned most, PackedMoves& moves) const {
    const Shape shape = header_.frame.shape;
    for (moves.clear(); entry != index_.goal(); axis = across(axis)) {
        unsigned place = axis == Axis::rows ? shape.column(entry.blank) : shape.row(entry.blank);
        const unsigned stop = stored_stop(entry, axis);
        if (most-- == 0 || stop == place || stop >= line_length(shape, axis)) return false;
        for (const bool onward = stop > place; place != stop; onward ? ++place : --place) {
            if (moves.size() == PackedMoves::capacity) return false;
            const Move move = onward ? forwards(axis) : opposite(forwards(axis));
            moves.push_back(move);
            entry = index_.after(entry, move);
        }
    }
    return true;
}

/// A shortest path starts along one of the two axes, so the shorter walk is one.
void MoveTable::walk_lines(Entry entry, PackedMoves& moves) const {
    const bool found = follow_lines(entry, Axis::columns, header_.max_depth(), moves);
    const unsigned most = found ? length_of(Metric::mtm, moves) - 1 : header_.max_depth();
    if (PackedMoves other; follow_lines(entry, Axis::rows, most, other)) {
        moves = other;
    } else if (!found) {
        throw damaged("its moves do not lead to the goal");
    }
}

}  // namespace slidetb::core
