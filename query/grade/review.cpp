#include <map>

#include "common/text/formatted.hpp"
#include "query/io/answer_text.hpp"
#include "query/solver/task.hpp"

namespace slidetb {
namespace core {
namespace {

/// Goes through the positions from the last to the first. Each is a move from the one just done, so
/// only a few lengths are left to search.
class Reviewer {
public:
    Reviewer(SolverState& solver, const GoalTables& goal, const Board& board, const Path& path)
        : solver_(solver), goal_(goal), boards_{board} {
        const std::string letters = letters_of(path);
        for (std::string_view rest = letters; !rest.empty();) {
            const std::string_view move = first_move(goal.metric(), rest);
            Board next = boards_.back();
            for (const Move slide : path_of_letters(move)) next.play(slide);
            review_.steps.push_back({std::string(move), boards_.back()[next.blank()]});
            boards_.push_back(next);
            rest.remove_prefix(move.size());
        }
        review_.length = static_cast<unsigned>(review_.steps.size());
    }

    Review run(bool is_looked_up) && {
        if (!goal_.solvable(boards_[0])) return {{Status::unsolvable}};
        if (is_looked_up) look_up_all();
        Task last(solver_, goal_);
        std::optional<unsigned> left = distance_of(last, review_.length, std::nullopt);
        for (std::size_t i = review_.steps.size(); i-- > 0;) {
            ReviewedMove& step = review_.steps[i];
            step.left = left;
            Task task(solver_, goal_);
            left = distance_of(task, i, left);
            if (left && step.left) step.lost = *step.left + 1 - *left;
            if (left) step.best = best_moves(task, i, *left);
        }
        review_.shortest = left;
        if (left) review_.lower_bound = *left;
        return std::move(review_);
    }

private:
    /// Leaves nothing to search.
    void look_up_all() {
        for (const Board& board : boards_) {
            known_.emplace(key_of(board), 0);
            for_each_neighbour(board, goal_.metric(),
                               [&](Run /*run*/, const Board& next, auto&& /*move*/) {
                                   known_.emplace(key_of(next), 0);
                                   return true;
                               });
        }
        std::vector<Walk<NoMoves>> walks;
        for (const auto& [key, distance] : known_) {
            walks.push_back({goal_.ranker().rank(key.data()).entry});
        }
        goal_.walker().walk(std::span(walks));
        for (auto walk = walks.begin(); auto& [key, distance] : known_) distance = walk++->length;
    }

    /// That of the position after so many moves. `next` is that of the following one.
    std::optional<unsigned> distance_of(Task& task, std::size_t made,
                                        std::optional<unsigned> next) {
        const Board& board = boards_[made];
        std::optional<unsigned> found;
        if (const auto known = known_.find(key_of(board)); known != known_.end()) {
            found = known->second;
        } else if (next) {
            found = task.distance_beside(board, *next);
        } else if (const Solution solution = task.solve(board); solution.status == Status::solved) {
            found = solution.length;
        }
        if (found) {
            task.deadline().settle(*found);
            known_.emplace(key_of(board), *found);
        } else {
            give_up(task, made);
        }
        return found;
    }

    /// The distance of a board that is a move from one at this distance.
    std::optional<unsigned> distance_beside(Task& task, const Board& board, unsigned distance) {
        if (const auto known = known_.find(key_of(board)); known != known_.end()) {
            return known->second;
        }
        return task.distance_beside(board, distance);
    }

    std::optional<std::vector<std::string>> best_moves(Task& task, std::size_t made,
                                                       unsigned distance) {
        std::vector<std::string> best;
        const auto consider = [&](Run /*run*/, const Board& next, const HintedMove& move) {
            const std::optional<unsigned> left = distance_beside(task, next, distance);
            if (!left) return false;
            known_.emplace(key_of(next), *left);
            if (*left < distance) best.push_back(move.move);
            return true;
        };
        if (for_each_neighbour(boards_[made], task.metric(), consider)) return best;
        give_up(task, made);
        return std::nullopt;
    }

    /// The cause gives a bound, which is about the position after so many moves.
    void give_up(Task& task, std::size_t made) {
        review_.status = Status::gave_up;
        task.give_up(review_);
        if (made > 0) review_.cause = formatted("after move {}: {}", made, review_.cause);
    }

    static std::vector<Tile> key_of(const Board& board) {
        return {board.tiles().begin(), board.tiles().end()};
    }

    SolverState& solver_;
    const GoalTables& goal_;
    std::vector<Board> boards_;
    std::map<std::vector<Tile>, unsigned> known_;
    Review review_;
};

}  // namespace
}  // namespace core

Review Solver::review(BoardView board, std::string_view moves) const {
    const Settings& settings = state_->settings;
    core::require_exact(settings, "a review");
    const Problem problem{board};
    const core::Posed posed(*state_, problem);
    const core::Board start = posed.board();
    const core::Path path = core::legal_path(start, moves, settings.notation, settings.metric);
    Review review = core::Reviewer(*state_, posed.goal, start, path).run(posed.is_looked_up);
    if (settings.notation == Notation::blank) return review;
    for (ReviewedMove& step : review.steps) {
        step.move = core::slidy_text(step.move);
        if (step.best) std::ranges::transform(*step.best, step.best->begin(), core::slidy_text);
    }
    return review;
}

}  // namespace slidetb
