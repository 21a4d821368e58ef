#pragma once

#include "query/search/exact/search.hpp"

namespace slidetb::core {

/// A Guide that runs IDA* over an Estimate.
template <class Estimate>
class EstimateGuide : public Guide {
public:
    Found shortest(const Search& search, const Board& board, Lengths lengths, Deepening how,
                   Deadline& deadline) const override {
        return deepen(search, board, estimate(search, board), lengths, how, deadline);
    }

    bool list(const Search& search, const Board& board, unsigned length, const VisitPath& visit,
              Deadline& deadline) const override {
        return with_ida_star(search, board, estimate(search, board), deadline,
                             [&](auto ida_star) { return ida_star.all(length, visit); });
    }

protected:
    virtual Estimate estimate(const Search& search, const Board& board) const = 0;

    static Found deepen(const Search& search, const Board& board, const Estimate& estimate,
                        Lengths lengths, Deepening how, Deadline& deadline) {
        return with_ida_star(search, board, estimate, deadline, [&](auto ida_star) {
            return ida_star.shortest(lengths, how, search.workers());
        });
    }

private:
    template <class Use>
    static auto with_ida_star(const Search& search, const Board& board, const Estimate& estimate,
                              Deadline& deadline, Use use) {
        const auto under = [&](auto rules) {
            return use(IdaStar(rules, board, estimate, search.order(), search.pruners(), deadline));
        };
        if constexpr (requires { typename Estimate::Rules; }) {
            return under(typename Estimate::Rules{});
        } else {
            return with_metric(search.metric(), under);
        }
    }
};

}  // namespace slidetb::core
