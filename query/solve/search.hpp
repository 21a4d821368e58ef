#pragma once

#include "query/search/ida_star.hpp"
#include "query/solve/context.hpp"

namespace slidetb::core {

/// The work on one board, by the settings' method and under one deadline. Its boards are solvable
/// and, like its paths, in the puzzle's frame.
class Search {
public:
    /// Starts the clock. All three must outlive it.
    Search(Context& context, const Puzzle& puzzle, const std::atomic<bool>& abandoned);

    const Puzzle& puzzle() const { return puzzle_; }
    Metric metric() const { return puzzle_.metric(); }
    const Settings& settings() const { return context_.settings; }

    Workers& workers() const { return context_.workers; }
    Deadline& deadline() { return deadline_; }

    /// Of a shortest solution: never `automatic` or `fast`. Throws if it needs a table that is
    /// missing.
    Method method();

    /// A shortest solution: if the settings have an order, the first in that.
    Found shortest(const Board& board, Lengths lengths = {});

    /// The same by IDA*, with the tables if the method may use them, and under this deadline.
    Found ida_star(const Board& board, Lengths lengths, Deadline& deadline);

    /// The length of that, given that there is a solution of `lengths.most` moves. Nothing if the
    /// deadline passes.
    std::optional<unsigned> distance(const Board& board, Lengths lengths);

    /// Visits each solution of the shortest length, with the clock stopped, until `visit` returns
    /// false. Returns false if the deadline passes.
    bool all(const Board& board, unsigned length, const std::function<bool(const Path&)>& visit);

    /// Says in a result why the deadline passed, and what is known.
    template <class Result>
    void give_up(Result& result) const {
        const RemediableError refusal = deadline_.refusal();
        result.lower_bound = deadline_.lower_bound();
        result.cause = refusal.what();
        result.remedy = refusal.remedy();
    }

private:
    template <class Use>
    auto with_ida_star(const Board& board, MoveOrder order, Deadline& deadline, Use use);
    Found remembering_boards(const Board& board);
    void require_solution(Board board, const Path& path) const;

    Context& context_;
    const Puzzle& puzzle_;
    Deadline deadline_;
};

}  // namespace slidetb::core
