#pragma once

#include <deque>

#include "query/sample/paths.hpp"
#include "query/sample/source.hpp"
#include "query/solver/solver_state.hpp"

namespace slidetb::core {

/// Draws uniformly among the boards at some distances, with no move table. It makes candidates that
/// give each such board the same chance, and keeps those that a search proves right.
///
/// Far from the goal, a candidate is any board. Near it, a candidate is any path from the goal, and
/// is kept only if it undoes its board's first shortest solution: each board has just one of those.
/// It draws from whichever there are fewer of, boards or paths. No choice depends on tables or
/// threads.
class SearchedDraw final : public BoardSource {
public:
    /// The solver and the goal must outlive it. With no distances, it draws the farthest. Throws if
    /// the draw would take too long.
    SearchedDraw(SolverState& solver, const GoalTables& goal, std::optional<Distances> wanted,
                 bool unique, std::uint64_t seed);

    /// Whether it would draw from paths, and is sure not to refuse.
    static bool is_near(const GoalTables& goal, Distances wanted);

    std::uint64_t population() const override {
        return tried_.empty() ? UINT64_MAX : tried_.size();
    }
    std::optional<Board> next() override;

private:
    struct Candidate {
        Paths::Numbered path;  // with no runs if it is far
        Board board;           // as the user has it
        bool is_kept = false;
    };

    std::optional<unsigned> greatest_distance();
    unsigned limit() const;
    std::optional<Candidate> candidate();
    Board in_any_order(const Board& framed);
    bool is_right(const Candidate& candidate, Deadline& deadline);

    SolverState& solver_;
    const GoalTables& goal_;
    Colouring target_;
    Settings settings_;
    Guide guide_;
    Distances wanted_;
    SeededRandom random_;
    std::optional<Paths> paths_;  // if it is near
    std::vector<bool> tried_;     // by path, if no board is to repeat and there are few
    std::uint64_t candidates_ = 0;
    std::deque<Board> kept_;
};

}  // namespace slidetb::core
