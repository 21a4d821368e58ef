#pragma once

#include <deque>

#include "query/draw/path_deck.hpp"
#include "query/solver/solver_state.hpp"

namespace slidetb::core {

/// Draws uniformly among the boards at some distances, with no table of them. It makes candidates
/// that give each such board the same chance, and keeps those that a search proves right.
///
/// Far from the goal, a candidate is any board. Near it, a candidate comes from a PathDeck.
/// It draws from whichever there are fewer of, boards or paths. No choice depends on tables or
/// threads.
class SearchedDraw final : public BoardSource {
public:
    /// The solver and the goal must outlive it. Throws if the draw would take too long.
    SearchedDraw(SolverState& solver, const GoalTables& goal, Distances wanted, bool unique,
                 std::uint64_t seed);

    std::uint64_t population() const override { return population_; }
    std::optional<Board> next() override;

private:
    struct Candidate {
        Paths::Numbered path;  // with no runs if it is far
        Board board;           // as the user has it
        bool is_kept = false;
    };

    unsigned limit() const;
    std::optional<Candidate> candidate();
    bool is_right(const Candidate& candidate, Deadline& deadline);

    SolverState& solver_;
    const GoalTables& goal_;
    Colouring target_;
    Settings settings_;
    GuidePointer guide_;
    GuidePointer plain_guide_;  // with no tables
    Distances wanted_;
    SeededRandom random_;
    Orders orders_;
    std::optional<PathDeck> deck_;  // if it is near
    bool unique_;
    std::uint64_t population_ = UINT64_MAX;
    std::uint64_t kept_paths_ = 0;
    std::uint64_t candidates_ = 0;
    std::deque<Board> kept_;
};

}  // namespace slidetb::core
