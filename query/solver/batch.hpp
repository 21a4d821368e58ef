#pragma once

#include "query/search/exact/search_tree.hpp"
#include "query/solver/task.hpp"

namespace slidetb::core {

/// The look-up for a problem's board, unless it has a goal of its own.
std::optional<Lookup> shared_lookup(const SolverState& solver, const Problem& problem);
/// Whether its board takes less time to answer than to hand to a thread.
bool is_instant(const SolverState& solver, const Problem& problem);

/// Solves problems from `begin` on, for as long as one move table has them. Returns where it
/// stopped.
std::size_t look_up_while_possible(const SolverState& solver, std::span<const Problem> problems,
                                   std::size_t begin, const Solver::Visit<Solution>& visit);

/// Answers many problems with `ask(task, board, problem)`, shared among the threads and in their
/// order. What is wrong with one board is its answer.
template <class Result, class Ask>
class Batch {
public:
    Batch(SolverState& solver, std::span<const Problem> problems,
          const Solver::Visit<Result>& visit, Ask ask)
        : solver_(solver), problems_(problems), visit_(visit), ask_(ask) {}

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
    static constexpr std::size_t lot_boards = 64;

    /// A search that remembers boards may take all of the memory cap.
    bool goes_alone(const Problem& problem) const {
        return is_instant(solver_, problem) || solver_.workers.threads() == 1 ||
               (remembers_boards(solver_.settings.method) &&
                problem.board.shape.cells() > SearchTree::max_ranked_cells);
    }

    void one_by_one(std::size_t begin, std::size_t end, const Solver::Visit<Result>& visit) {
        while (begin < end) {
            if constexpr (std::is_same_v<Result, Solution>) {
                begin = look_up_while_possible(solver_, problems_.first(end), begin, visit);
                if (begin == end) return;
            }
            visit(begin, answer(problems_[begin]));
            ++begin;
        }
    }

    /// Boards that are looked up go to a thread in lots, and the others one at a time.
    void together(std::size_t begin, std::size_t end) {
        struct Lot {
            std::size_t begin;
            std::size_t end;
            std::vector<Result> results{};
            std::exception_ptr error{};  // held until its turn
        };
        std::vector<Lot> lots;
        for (std::size_t i = begin, quick = 0; i < end; ++i) {
            quick = shared_lookup(solver_, problems_[i]) ? quick + 1 : 0;
            if (quick % lot_boards <= 1) lots.push_back({i, i});
            ++lots.back().end;
        }

        const auto work = [&](std::size_t i) {
            Lot& lot = lots[i];
            try {
                lot.results.reserve(lot.end - lot.begin);
                one_by_one(lot.begin, lot.end, [&](std::size_t, const Result& result) {
                    lot.results.push_back(result);
                });
            } catch (...) {
                lot.error = std::current_exception();
            }
        };
        const auto deliver = [&](std::size_t i) {
            try {
                std::size_t index = lots[i].begin;
                for (const Result& result : std::exchange(lots[i].results, {})) {
                    visit_(index++, result);
                }
                if (lots[i].error) std::rethrow_exception(lots[i].error);
            } catch (...) {
                abandoned_ = true;
                throw;
            }
        };
        solver_.workers.in_order(lots.size(), work, deliver);
    }

    Result answer(const Problem& problem) try {
        return with_task(
            solver_, problem,
            [&](Task& task, const Board& board) { return ask_(task, board, problem); },
            &abandoned_);
    } catch (const Error& error) {
        if (error.code() != Code::invalid) throw;
        return refusal(true, error.what());
    } catch (const std::bad_alloc&) {
        return refusal(false, "out of memory");
    }

    static Result refusal(bool invalid, const char* cause) {
        Result result;
        if constexpr (std::is_same_v<Result, Grade>) {
            result.verdict = invalid ? Verdict::invalid : Verdict::gave_up;
        } else {
            result.status = invalid ? Status::invalid : Status::gave_up;
        }
        result.cause = cause;
        return result;
    }

    SolverState& solver_;
    std::span<const Problem> problems_;
    const Solver::Visit<Result>& visit_;
    Ask ask_;
    std::atomic<bool> abandoned_ = false;
};

}  // namespace slidetb::core
