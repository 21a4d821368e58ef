#pragma once

#include "query/search/exact/search.hpp"

namespace slidetb::core {

/// Searches for each ordinary goal that meets a Search's own, under one rising bound.
class NumberedSearch {
public:
    /// Everything passed by reference must outlive it.
    NumberedSearch(const Search& whole, const Board& board, Deadline& deadline);

    Found shortest(Lengths lengths);
    /// As `Search::all`.
    bool all(unsigned length, const std::function<bool(const Path&)>& visit);

private:
    struct Numbering {
        Numbering(const Search& whole, const Board& start, const Board& end, Deadline& deadline);

        GoalTables goal;
        Search search;
        Board board;  // in that search's frame
        unsigned lower_bound = 0;
        std::uint64_t effort = 0;  // nodes, in whole iterations
    };

    void search(Numbering& numbering, unsigned bound, Wanted wanted, Found& best);
    Path from(const Numbering& numbering, const Path& path) const;
    bool is_earlier(const Path& path, const Path& other) const;

    const Search& whole_;
    const Board& board_;
    Deadline& deadline_;
    Deadline each_;  // whose bounds are not the board's
    std::list<Numbering> numberings_;
};

}  // namespace slidetb::core
