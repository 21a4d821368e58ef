#pragma once

#include "query/lookup/legs.hpp"
#include "query/lookup/solution_memo.hpp"

namespace slidetb::core {

/// Takes the place of PackedMoves where only a length is wanted, which makes a walk quicker.
struct NoMoves {
    static void clear() {}
    static bool append(std::uint64_t /*moves*/, unsigned /*count*/) { return true; }
    static void assign(std::uint64_t /*word*/) {}
};

/// A solvable board and, once it is walked, a shortest solution.
template <class Moves>
struct Walk {
    MoveIndex::Entry from;
    unsigned length = 0;
    Moves moves{};
};

/// Follows a move table from boards to the goal. Safe to share between threads.
class Walker {
public:
    static constexpr TableKind kind = TableKind::moves;
    /// How many boards it takes at a time to keep memory busy.
    static constexpr std::size_t lot = 512;

    /// For the database's move table of this frame. The database and the cache must outlive it.
    static std::shared_ptr<const Walker> open(const Database& database, const Frame& frame,
                                              BlockCache& cache);

    Walker(const Database& database, const TableHeader& header, BlockCache& cache)
        : table_(database, header, cache), legs_(header.frame, table_.index()), memo_(table_) {}

    const MoveTable& table() const { return table_; }

    /// Asks memory early for a solution, if all of them are kept.
    void prefetch(MoveIndex::Entry entry) const {
        if (memo_.has_all()) memo_.prefetch(entry);
    }

    template <class Moves>
    void walk(std::span<Walk<Moves>> walks) const;

    unsigned distance(MoveIndex::Entry entry) const {
        Walk<NoMoves> one{entry};
        walk(std::span(&one, 1));
        return one.length;
    }

private:
    MoveTable table_;
    Legs legs_;
    SolutionMemo memo_;
};

}  // namespace slidetb::core
