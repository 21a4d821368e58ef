#pragma once

#include "query/search/exact/estimate_guide.hpp"
#include "query/search/exact/pattern_sum.hpp"
#include "query/search/exact/pattern_tables.hpp"

namespace slidetb::core {

/// A frame's pattern tables. A short search follows their usual partitions. Before each iteration
/// of a long one, it asks the scout, and chooses the partitions and the end to start from.
class PatternGuide final : public EstimateGuide<PatternSum> {
public:
    explicit PatternGuide(const PatternTables& tables) : tables_(tables) {}

    Found shortest(const Search& search, const Board& board, Lengths lengths, Deepening how,
                   Deadline& deadline) const override;
    Remedy remedy() const override;
    Error misled() const override {
        return tables_.database().damaged("its patterns do not lead to the goal");
    }

private:
    PatternSum estimate(const Search& /*search*/, const Board& board) const override {
        return {tables_.usual(), board};
    }

    struct End;

    std::vector<End> ends_of(const Search& search, const Board& board, bool both) const;
    static Found from_cheaper_end(const Search& search, std::vector<End>& ends, Lengths lengths,
                                  Deepening how, Deadline& deadline);

    const PatternTables& tables_;
};

}  // namespace slidetb::core
