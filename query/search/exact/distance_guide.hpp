#pragma once

#include "query/search/exact/estimate_guide.hpp"
#include "query/search/exact/table_bound.hpp"

namespace slidetb::core {

/// For a goal that asks for less: its distance tables. More are made in memory, once a search has
/// taken about as long as they would.
class DistanceGuide final : public EstimateGuide<TableBound> {
public:
    DistanceGuide(const DistanceTables& tables, Remedy remedy) : tables_(tables), remedy_(remedy) {}

    Found shortest(const Search& search, const Board& board, Lengths lengths, Deepening how,
                   Deadline& deadline) const override {
        const GoalColours colours = GoalColours::of(search.goal());
        how.wanted = Wanted::first;  // so that the answer does not depend on which tables it had
        NodeCounts nodes;
        bool strongest = search.settings().method == Method::table &&
                         colours.shape.cells() > most_cells_built_in;
        for (Seconds time{0.002};; time *= 8) {
            strongest = strongest || tables_.own(colours) != nullptr;
            Deadline slice(deadline, strongest ? deadline.left() : time);
            Found found = EstimateGuide::shortest(search, board, lengths, how, slice);
            found.nodes = nodes += found.nodes;
            if (found.ending != Ending::stopped || deadline.passed()) return found;
            lengths.least = found.lower_bound;
            const bool is_slow = time > Seconds(1);
            const double boards =
                is_slow ? DistanceTables::most_boards : DistanceTables::quick_boards;
            strongest =
                tables_.strengthen(colours, search.metric(), boards, search.workers(), deadline) &&
                is_slow;
        }
    }

    Remedy remedy() const override { return remedy_; }

private:
    TableBound estimate(const Search& search, const Board& board) const override {
        return {search.goal(), search.metric(), tables_.best(GoalColours::of(search.goal())),
                board};
    }

    const DistanceTables& tables_;
    Remedy remedy_;
};

}  // namespace slidetb::core
