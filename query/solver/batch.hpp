#pragma once

#include "query/search/exact/search_tree.hpp"
#include "query/solver/lot.hpp"
#include "query/solver/task.hpp"

// A Question says how to get its `Result` in two ways: `look_up(settings, lot, visit)` visits that
// of each board of a Lot, and `search(task, board, problem)` returns one.
namespace slidetb::core {

/// Throws if the problem is not sound.
template <class Question>
typename Question::Result answer(SolverState& solver, const Posed& posed) {
    if (!posed.is_looked_up) {
        Task task(solver, posed);
        return Question::search(task, posed.board(), posed.problem);
    }
    typename Question::Result only;
    Lot lot;
    lot.take(posed, {&posed.problem, 1});
    Question::look_up(solver.settings, lot,
                      [&](std::size_t /*index*/, const auto& result) { only = result; });
    return only;
}

/// Calls `work`, and makes the result a refusal if that is what one board comes to.
template <class Result, class Work>
void refusing_into(Result& result, Work work) {
    const auto refuse = [&](bool invalid, const char* cause) {
        result = {};
        if constexpr (std::is_same_v<Result, Grade>) {
            result.verdict = invalid ? Verdict::invalid : Verdict::gave_up;
        } else {
            result.status = invalid ? Status::invalid : Status::gave_up;
        }
        result.cause = cause;
    };
    try {
        work();
    } catch (const Error& error) {
        if (error.code() != Code::invalid) throw;
        refuse(true, error.what());
    } catch (const std::bad_alloc&) {
        refuse(false, "out of memory");
    }
}

/// Whether the boards of a shape are looked up, unless they have goals of their own.
inline bool is_looked_up(const SolverState& solver, Shape shape) {
    const GoalTables* goal = solver.find_goal(shape);
    return goal != nullptr && solver.looks_up(*goal);
}

/// Whether they take less time to answer than to hand to a thread.
inline bool is_instant(const SolverState& solver, Shape shape) {
    return shape.cells() <= 9 && is_looked_up(solver, shape);
}

/// Answers many problems, shared among the threads and in their order. What is wrong with one board
/// is its answer.
template <class Question>
class Batch {
    using Result = typename Question::Result;

public:
    Batch(SolverState& solver, std::span<const Problem> problems,
          const Solver::Visit<Result>& visit)
        : solver_(solver), problems_(problems), visit_(visit) {}

    void run() {
        for (std::size_t begin = 0, end = 0; begin < problems_.size(); begin = end) {
            const Problem& first = problems_[begin];
            const bool alone = goes_alone(first);
            const auto goes_with_it = [&](const Problem& next) {
                return next.board.shape == first.board.shape || goes_alone(next) == alone;
            };
            const std::size_t last = std::min(problems_.size(), begin + window);
            for (end = begin + 1; end < last && goes_with_it(problems_[end]);) ++end;
            alone ? one_by_one(begin, end, visit_) : together(begin, end);
        }
    }

private:
    /// How many results may wait for an earlier one.
    static constexpr std::size_t window = 4096;

    /// A search that remembers boards may take all of the memory cap.
    bool goes_alone(const Problem& problem) const {
        return is_instant(solver_, problem.board.shape) || solver_.workers.threads() == 1 ||
               (remembers_boards(solver_.settings.method) &&
                problem.board.shape.cells() > SearchTree::max_ranked_cells);
    }

    void one_by_one(std::size_t begin, std::size_t end, const Solver::Visit<Result>& visit) {
        Lot lot;
        while (begin < end) {
            std::optional<Posed> posed;
            bool is_lot = false;
            Result result;
            refusing_into(result, [&] {
                const Posed& first = posed.emplace(solver_, problems_[begin]);
                if (first.is_looked_up) {
                    lot.take(first, problems_.subspan(begin, end - begin));
                    is_lot = true;
                    return;
                }
                Task task(solver_, first, &abandoned_);
                result = Question::search(task, first.board(), first.problem);
            });
            if (!is_lot) {
                visit(begin++, result);
                continue;
            }
            Question::look_up(solver_.settings, lot,
                              [&](std::size_t i, const Result& found) { visit(begin + i, found); });
            begin += lot.size();
        }
    }

    /// Boards that are looked up go to a thread in lots, and the others one at a time.
    void together(std::size_t begin, std::size_t end) {
        struct Share {
            std::size_t begin;
            std::size_t end;
            std::vector<Result> results{};
            std::exception_ptr error{};  // held until its turn
        };
        std::vector<Share> shares;
        for (std::size_t i = begin, quick = 0; i < end; ++i) {
            quick = is_looked_up(solver_, problems_[i].board.shape) ? quick + 1 : 0;
            if (quick % Walker::lot <= 1) shares.push_back({i, i});
            ++shares.back().end;
        }

        const auto work = [&](std::size_t i) {
            Share& share = shares[i];
            try {
                share.results.reserve(share.end - share.begin);
                one_by_one(share.begin, share.end, [&](std::size_t, const Result& result) {
                    share.results.push_back(result);
                });
            } catch (...) {
                share.error = std::current_exception();
            }
        };
        const auto deliver = [&](std::size_t i) {
            try {
                std::size_t index = shares[i].begin;
                for (const Result& result : std::exchange(shares[i].results, {})) {
                    visit_(index++, result);
                }
                if (shares[i].error) std::rethrow_exception(shares[i].error);
            } catch (...) {
                abandoned_ = true;
                throw;
            }
        };
        solver_.workers.in_order(shares.size(), work, deliver);
    }

    SolverState& solver_;
    std::span<const Problem> problems_;
    const Solver::Visit<Result>& visit_;
    std::atomic<bool> abandoned_ = false;
};

}  // namespace slidetb::core
