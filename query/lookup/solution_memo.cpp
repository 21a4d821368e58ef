#include "query/lookup/solution_memo.hpp"

namespace slidetb::core {

bool SolutionMemo::count(std::size_t boards) const try {
    // Filling in this many takes a little longer than one walk.
    constexpr unsigned boards_for_a_walk = 16;
    const TableHeader& header = table_.header();
    if (has_runs(header.frame.metric) || header.frame.shape.cells() > 9 ||
        header.max_depth() >= PackedMoves::per_word) {
        return false;
    }
    const std::uint64_t worth = table_.index().size() / boards_for_a_walk;
    const std::uint64_t before = walks_.fetch_add(boards);
    if (before > worth || before + boards <= worth) return false;
    words_ = Pages<std::uint64_t>(table_.index().size(), Paging::random);
    fill();
    filled_.store(true, std::memory_order_release);
    return true;
} catch (const std::bad_alloc&) {
    return false;  // Walking still serves.
}

/// Finds what a walk would for each board, by growing the solutions outwards from the goal. The
/// upright moves come first, since a corner prefers them.
void SolutionMemo::fill() const {
    struct Solved {
        Rank rank;
        std::uint64_t word;
    };
    const MoveIndex& index = table_.index();
    const unsigned cells = table_.header().frame.shape.cells();
    std::vector<std::vector<Solved>> level(cells);  // by blank
    std::vector<std::vector<Solved>> next(cells);
    level[index.goal().blank] = {{0, word_of(index.goal()) = PackedMoves().word()}};
    const auto grow = [&](Cell blank, Move move) {
        const MoveIndex::Exit& back = index.blank(blank).exits[code(opposite(move))];
        if (!back.legal) return;
        const bool corner = index.blank(back.blank).corner;
        for (const Solved& solved : level[blank]) {
            const MoveIndex::Entry entry{back.blank, back.rotate(solved.rank)};
            if ((!corner && table_.parent_move(entry) != move) || word_of(entry) != 0) continue;
            word_of(entry) = solved.word << 2U | code(move);
            next[entry.blank].push_back({entry.rank, word_of(entry)});
        }
    };
    for (unsigned depth = 0; depth < table_.header().max_depth(); ++depth) {
        for (const Move move : all_moves) {
            for (Cell blank = 0; blank < cells; ++blank) grow(blank, move);
        }
        level.swap(next);
        for (std::vector<Solved>& boards : next) boards.clear();
    }
}

}  // namespace slidetb::core
