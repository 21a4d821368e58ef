#pragma once

#include "query/engine.hpp"
#include "query/method.hpp"
#include "query/search/found.hpp"
#include "query/search/watch.hpp"

namespace slidetb::core {

struct Request {
    Method method = Method::automatic;
    std::optional<MoveOrder> order;  // asks for the first shortest solution in this order
    Limits limits;
};

struct Solution : Found {
    Method method = Method::table;  // the one used
};

/// Solves boards for one goal. Safe to share between threads.
class Solver {
public:
    /// The engine must outlive it.
    Solver(Engine& engine, const Board& goal) : engine_(engine), map_(goal) {}

    const GoalMap& map() const { return map_; }
    const Board& goal() const { return map_.goal(); }

    /// Returns false if the board is unsolvable. `tiles` must be a board of the goal's shape.
    bool solve(std::span<const Tile> tiles, const Request& request, Solution& solution) const {
        const Tables* known = tables_.load(std::memory_order_acquire);
        if (known != nullptr && known->moves && may_use_tables(request.method) && !request.order) {
            return walk(*known->moves, tiles, solution);
        }
        return search(tiles, request, solution);
    }

    /// Visits every shortest solution, in the request's order or `udlr`. Returns false if there is
    /// none.
    bool solve_all(const Board& board, const Request& request,
                   const std::function<void(const Solution&)>& visit) const;

    /// Opens databases, if it has to, to find out.
    const Tables& tables() const;

    /// Whether an earlier board has shown that a move table serves this goal.
    bool walks() const {
        const Tables* known = tables_.load(std::memory_order_acquire);
        return known != nullptr && known->moves;
    }

    /// Throws, naming the command that makes one, if there is none.
    const MoveTable& move_table() const;

    /// How to make the goal's tables, if its size has any.
    std::optional<std::string> advice() const;

private:
    bool walk(const MoveTable& table, std::span<const Tile> tiles, Solution& solution) const {
        const auto entry = table.find([&](Cell cell) { return map_.framed_tile(tiles, cell); });
        if (!entry) return false;
        table.solve(*entry, solution.moves);
        map_.from_frame(solution.moves);
        solution.expanded = 0;
        solution.method = Method::table;
        return true;
    }

    bool search(std::span<const Tile> tiles, const Request& request, Solution& solution) const;
    Method choose(Method wanted) const;
    template <class Use>
    auto with_estimate(Method method, const Board& framed, Use use) const;
    Error no_table(std::string_view kind, unsigned max_cells) const;

    Engine& engine_;
    GoalMap map_;
    mutable std::atomic<const Tables*> tables_ = nullptr;
};

}  // namespace slidetb::core
