#pragma once

#include "query/solve/search.hpp"

// What can be asked about one board, of the search's puzzle and as the user has it.
namespace slidetb::core {

Solution solve(Search& search, const Board& board);

/// Within a deadline of its own, and starting from a solution if one is known.
Solution solve_fast(Search& search, const Board& board, Deadline& deadline,
                    const std::optional<Path>& known);

/// Throws unless the moves are a solution.
Solution improve(Search& search, const Board& board, std::string_view moves);

Outcome solve_all(Search& search, const Board& board,
                  const std::function<bool(const Solution&)>& visit);
Hint hint(Search& search, const Board& board);

/// Throws if the answer cannot be read.
Grade check(Search& search, const Board& board, std::string_view answer);

}  // namespace slidetb::core
