#include "query/lookup/solution_memo.hpp"

namespace slidetb::core {

SolutionMemo::SolutionMemo(const MoveTable& table)
    : table_(table),
      tag_bits_(static_cast<unsigned>(std::bit_width(table.index().size() >> slot_bits))) {}

bool SolutionMemo::count(std::size_t walks) const try {
    if (has_runs(table_.header().frame.metric)) return false;
    // Filling in 16 boards takes a little longer than one walk. A memo that has only some of the
    // boards saves only a part of each walk, so it waits longer.
    const std::uint64_t boards = table_.index().size();
    const std::uint64_t worth = boards <= most_slots ? boards / 16 : most_slots / 4;
    const std::uint64_t before = walks_.fetch_add(walks);
    if (before > worth || before + walks <= worth) return false;
    slots_ = Pages<std::uint64_t>(std::min<std::uint64_t>(boards, most_slots), Paging::random);
    kept_.store(fill() == table_.index().size() ? Kept::all : Kept::some,
                std::memory_order_release);
    return true;
} catch (const std::bad_alloc&) {
    return false;  // Walking still serves.
}

/// Finds what a walk would for each board, by growing the solutions outwards from the goal. The
/// upright moves come first, since a corner prefers them. A board that finds its slot taken still
/// grows, so that each is first reached by a shortest way.
std::size_t SolutionMemo::fill() const {
    struct Solved {
        Rank rank;
        std::uint64_t word;
    };
    const MoveIndex& index = table_.index();
    const unsigned cells = table_.header().frame.shape.cells();
    std::vector<std::vector<Solved>> level(cells);  // by blank
    std::vector<std::vector<Solved>> next(cells);
    std::size_t found = 0;
    std::size_t kept = 0;
    const auto add = [&](MoveIndex::Entry entry, std::uint64_t word) {
        next[entry.blank].push_back({entry.rank, word});
        ++found;
        if (slot(entry) != 0) return;
        slot(entry) = word << tag_bits_ | tag(entry);
        ++kept;
    };
    const auto grow = [&](Cell blank, Move move) {
        const MoveIndex::Exit& back = index.blank(blank).exits[code(opposite(move))];
        if (!back.legal) return;
        const bool corner = index.blank(back.blank).corner;
        for (const Solved& solved : level[blank]) {
            const MoveIndex::Entry entry{back.blank, back.rotate(solved.rank)};
            if ((corner || table_.parent_move(entry) == move) && recall(entry) == 0) {
                add(entry, solved.word << 2U | code(move));
            }
        }
    };
    add(index.goal(), PackedMoves().word());
    const unsigned longest = std::min(table_.header().max_depth(), (63 - tag_bits_) / 2);
    for (unsigned depth = 0; depth < longest && found < slots_.size(); ++depth) {
        level.swap(next);
        for (std::vector<Solved>& boards : next) boards.clear();
        for (const Move move : all_moves) {
            for (Cell blank = 0; blank < cells; ++blank) grow(blank, move);
        }
    }
    return kept;
}

}  // namespace slidetb::core
