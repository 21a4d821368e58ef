#pragma once

#include "query/search/exact/guide.hpp"

namespace slidetb::core {

/// For a goal that asks for a little less: it searches for each of the few ordinary goals that meet
/// it, with that one's guide, under one rising bound.
class NumberingGuide final : public Guide {
public:
    Found shortest(const Search& search, const Board& board, Lengths lengths, Deepening how,
                   Deadline& deadline) const override;
    bool list(const Search& search, const Board& board, unsigned length, const VisitPath& visit,
              Deadline& deadline) const override;
};

}  // namespace slidetb::core
