#pragma once

#include "query/search/exact/search.hpp"

namespace slidetb::core {

/// The shortest solution that can be found before the deadline, and a lower bound. It starts from
/// `known`, if that is given, and otherwise from a solution that takes no search. Rounds of growing
/// length then share the time between beams, which shorten it, and IDA*, which raises the bound.
Found best_in_time(const Search& search, const Board& board, Deadline& deadline,
                   const std::optional<Path>& known);

}  // namespace slidetb::core
