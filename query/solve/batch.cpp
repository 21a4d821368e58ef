#include "query/solve/batch.hpp"

#include <exception>
#include <utility>

#include "query/search/search_tree.hpp"
#include "query/solve/answers.hpp"

namespace slidetb::core {
namespace {

/// How many results may wait for an earlier one.
constexpr std::size_t window = 4096;
constexpr std::size_t lot_boards = 64;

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
            alone ? one_by_one(begin, end, visit_) : together(begin, end);
        }
    }

private:
    /// A search that remembers boards may take all of the memory cap.
    bool goes_alone(const Problem& problem) const {
        const unsigned cells = problem.board.shape.cells();
        return context_.workers.seats() == 1 || (context_.may_walk() && cells <= instant_cells) ||
               (context_.remembers_boards() && cells > SearchTree::max_ranked_cells);
    }

    template <class Visit>
    void one_by_one(std::size_t begin, std::size_t end, const Visit& visit) {
        while (begin < end) {
            if constexpr (std::is_same_v<Result, Solution>) begin = walk(begin, end, visit);
            if (begin == end) return;
            visit(begin, answer(problems_[begin]));
            ++begin;
        }
    }

    /// The puzzle whose move table is known to have this problem's answer, or null.
    const Puzzle* walked(const Problem& problem) const {
        if (!std::is_same_v<Result, Solution> || !context_.may_walk() ||
            !problem.goal.cells.empty()) {
            return nullptr;
        }
        const Puzzle* puzzle = context_.find_puzzle(problem.board.shape);
        return puzzle != nullptr && puzzle->known_to_walk() ? puzzle : nullptr;
    }

    /// Goes on for as long as one move table has the answers, a few boards at a time so that their
    /// waits for memory overlap. Returns where it stopped.
    template <class Visit>
    std::size_t walk(std::size_t begin, std::size_t end, const Visit& visit) const {
        const Puzzle* puzzle = walked(problems_[begin]);
        if (puzzle == nullptr) return begin;
        const Shape shape = puzzle->goal().shape();
        Walker walker(*puzzle);
        Solution solution;
        std::array<Ranker::Lookup, 32> lookups;
        for (std::size_t count = lookups.size(); count == lookups.size(); begin += count) {
            const auto next = problems_.subspan(begin, std::min(lookups.size(), end - begin));
            count = with_avx2([&] {  // ranking is mostly shifts
                std::size_t found = 0;
                for (const auto& [board, goal, answer] : next) {
                    if (board.shape != shape || board.cells.size() != shape.cells() ||
                        !goal.cells.empty()) {
                        break;
                    }
                    lookups[found] = walker.look_up(board.cells);
                    if (!lookups[found].is_board) break;
                    ++found;
                }
                return found;
            });
            for (std::size_t i = 0; i < count; ++i) {
                walker.answer(lookups[i], solution);
                visit(begin + i, solution);
            }
        }
        return begin;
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
            quick = walked(problems_[i]) != nullptr ? quick + 1 : 0;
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
        context_.workers.in_order(lots.size(), work, deliver);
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
