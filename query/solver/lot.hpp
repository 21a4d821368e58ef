#pragma once

#include <tuple>

#include "query/solver/solver_state.hpp"

namespace slidetb::core {

/// Problems that are looked up together, since they follow one another and share a move table. It
/// keeps its room from one lot to the next.
class Lot {
public:
    /// Takes as many as it can, beginning with the one that is posed. Throws if that is no board.
    void take(const Posed& first, std::span<const Problem> problems);

    const GoalTables& goal() const { return *goal_; }
    std::size_t size() const { return problems_.size(); }
    const Problem& problem(std::size_t i) const { return problems_[i]; }
    const Ranked& ranked(std::size_t i) const { return ranked_[i]; }

    /// Walks from each entry that `starts(add)` adds, at most so many, and gives the walks in that
    /// order.
    template <class Moves, class Starts>
    const Walk<Moves>* walk(std::size_t most, Starts starts) {
        auto& walks = std::get<Walks<Moves>>(walks_);
        if (walks.size() < most) walks.resize(most);
        Walk<Moves>* end = walks.data();
        // Half of some batches are unsolvable, which a branch would not foresee.
        starts([&](MoveIndex::Entry entry, bool solvable) {
            end->from = entry;
            end += solvable ? 1 : 0;
        });
        goal_->walker().walk(std::span(walks.data(), end));
        return walks.data();
    }

    /// From each of its boards that is solvable.
    template <class Moves>
    const Walk<Moves>* walk() {
        return walk<Moves>(size(), [&](auto add) {
            for (std::size_t i = 0; i < size(); ++i) add(ranked_[i].entry, ranked_[i].solvable);
        });
    }

private:
    template <class Moves>
    using Walks = std::vector<Walk<Moves>>;

    const GoalTables* goal_ = nullptr;
    std::span<const Problem> problems_;
    std::vector<Ranked> ranked_;
    std::tuple<Walks<PackedMoves>, Walks<NoMoves>> walks_;
};

/// Sets only what a walk decides, so that a lot can use one Solution for all of its boards.
template <class Moves>
void set_solution(Solution& solution, const GoalMap& map, const Walk<Moves>& walk) {
    solution.status = Status::solved;
    solution.length = solution.lower_bound = walk.length;
    if constexpr (std::is_same_v<Moves, PackedMoves>) {
        PackedMoves::Letters room;
        solution.moves.clear();
        solution.moves.append(map.from_frame(walk.moves, room));
    }
}

}  // namespace slidetb::core
