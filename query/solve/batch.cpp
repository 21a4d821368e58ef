#include "query/solve/batch.hpp"

#include <exception>

#include "query/search/search_tree.hpp"
#include "query/solve/answers.hpp"

namespace slidetb::core {
namespace {

/// How many results may wait for an earlier one.
constexpr std::size_t window = 4096;

void refuse(Outcome& outcome, const Error& error) {
    outcome.status = error.code() == Code::invalid ? Status::invalid : Status::gave_up;
    outcome.cause = error.what();
}

void refuse(Grade& grade, const Error& error) {
    grade.verdict = error.code() == Code::invalid ? Verdict::invalid : Verdict::gave_up;
    grade.cause = error.what();
}

/// Answers problems with `ask(search, board, problem)`. What is wrong with one board is its answer.
template <class Result, class Ask>
class Batch {
public:
    Batch(Context& context, std::span<const Problem> problems, const Solver::Visit<Result>& visit,
          Ask ask)
        : context_(context), problems_(problems), visit_(visit), ask_(ask) {}

    void run() {
        for (std::size_t begin = 0, end = 0; begin < problems_.size(); begin = end) {
            const bool alone = goes_alone(problems_[begin]);
            end = begin + 1;
            while (end < std::min(problems_.size(), begin + window) &&
                   goes_alone(problems_[end]) == alone) {
                ++end;
            }
            alone ? one_by_one(begin, end) : together(begin, end);
        }
    }

private:
    /// A search that remembers boards may take all of the memory cap.
    bool goes_alone(const Problem& problem) const {
        const unsigned cells = problem.board.shape.cells();
        return context_.workers.seats() == 1 || (context_.may_walk() && cells <= instant_cells) ||
               (context_.remembers_boards() && cells > SearchTree::max_ranked_cells);
    }

    void one_by_one(std::size_t begin, std::size_t end) {
        while (begin < end) {
            if constexpr (std::is_same_v<Result, Solution>) begin = walk(begin, end);
            if (begin == end) return;
            visit_(begin, answer(problems_[begin]));
            ++begin;
        }
    }

    /// Goes on for as long as one move table has the answers, a few boards at a time so that their
    /// waits for memory overlap. Returns where it stopped.
    std::size_t walk(std::size_t begin, std::size_t end) {
        const Shape shape = problems_[begin].board.shape;
        const Puzzle* puzzle = context_.may_walk() ? context_.find_puzzle(shape) : nullptr;
        const MoveTable* table = puzzle != nullptr ? puzzle->known_move_table() : nullptr;
        if (table == nullptr) return begin;
        const auto fits = [&](const Problem& problem) {
            return problem.board.shape == shape && problem.goal.cells.empty() &&
                   problem.board.cells.size() == shape.cells() &&
                   is_arrangement(problem.board.cells);
        };
        Walker walker(puzzle->map(), *table);
        Solution solution;
        std::array<MoveIndex::Lookup, 32> lookups;
        for (std::size_t count = lookups.size(); count == lookups.size(); begin += count) {
            for (count = 0;
                 count < std::min(lookups.size(), end - begin) && fits(problems_[begin + count]);
                 ++count) {
                lookups[count] = walker.look_up(problems_[begin + count].board.cells);
            }
            for (std::size_t i = 0; i < count; ++i) {
                walker.answer(lookups[i], solution);
                visit_(begin + i, solution);
            }
        }
        return begin;
    }

    void together(std::size_t begin, std::size_t end) {
        std::vector<Result> results(end - begin);
        std::vector<std::exception_ptr> errors(end - begin);  // held until their turn
        const auto work = [&](std::size_t i) {
            try {
                results[i] = answer(problems_[begin + i]);
            } catch (...) {
                errors[i] = std::current_exception();
            }
        };
        const auto deliver = [&](std::size_t i) {
            try {
                if (errors[i]) std::rethrow_exception(errors[i]);
                visit_(begin + i, results[i]);
            } catch (...) {
                abandoned_ = true;
                throw;
            }
        };
        context_.workers.in_order(end - begin, work, deliver);
    }

    Result answer(const Problem& problem) {
        Result refused;
        try {
            return context_.with_puzzle(problem, [&](const Puzzle& puzzle, const Board& board) {
                Search search(context_, puzzle, abandoned_);
                return ask_(search, board, problem);
            });
        } catch (const Error& error) {
            if (error.code() != Code::invalid) throw;
            refuse(refused, error);
        } catch (const std::bad_alloc&) {
            refuse(refused, failure(Code::gave_up, "out of memory"));
        }
        return refused;
    }

    Context& context_;
    std::span<const Problem> problems_;
    const Solver::Visit<Result>& visit_;
    Ask ask_;
    std::atomic<bool> abandoned_ = false;
};

}  // namespace

void solve_each(Context& context, std::span<const Problem> problems,
                const Solver::Visit<Solution>& visit) {
    Batch(context, problems, visit, [](Search& search, const Board& board, const Problem&) {
        return solve(search, board);
    }).run();
}

void hint_each(Context& context, std::span<const Problem> problems,
               const Solver::Visit<Hint>& visit) {
    Batch(context, problems, visit, [](Search& search, const Board& board, const Problem&) {
        return hint(search, board);
    }).run();
}

void check_each(Context& context, std::span<const Problem> problems,
                const Solver::Visit<Grade>& visit) {
    Batch(context, problems, visit, [](Search& search, const Board& board, const Problem& problem) {
        return check(search, board, problem.answer);
    }).run();
}

}  // namespace slidetb::core
