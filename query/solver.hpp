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
        if (walks() && may_use_tables(request.method) && !request.order) {
            return walk(look_up(tiles), solution);
        }
        return search(tiles, request, solution);
    }

    /// The two halves of `solve`, for when it `walks`. Memory works on the first while the caller
    /// goes on to other boards.
    MoveTable::Lookup look_up(std::span<const Tile> tiles) const {
        const MoveTable& table = *walked_.load(std::memory_order_acquire);
        const auto lookup = table.find([&](Cell cell) { return map_.framed_tile(tiles, cell); });
        table.prefetch(lookup.entry);
        return lookup;
    }
    bool walk(MoveTable::Lookup lookup, Solution& solution) const {
        if (!lookup.solvable) return false;
        walked_.load(std::memory_order_acquire)->solve(lookup.entry, solution.moves);
        map_.from_frame(solution.moves);
        solution.expanded = 0;
        solution.method = Method::table;
        return true;
    }

    /// Visits every shortest solution, in the request's order or `udlr`. Returns false if there is
    /// none.
    bool solve_all(const Board& board, const Request& request,
                   const std::function<void(const Solution&)>& visit) const;

    /// Opens databases, if it has to, to find out.
    const Tables& tables() const;

    /// Whether an earlier board has shown that a move table serves this goal.
    bool walks() const { return walked_.load(std::memory_order_acquire) != nullptr; }
    /// Throws, naming the command that makes one, if there is none.
    const MoveTable& move_table() const;

    /// How to make the goal's tables, if its size has any.
    std::optional<std::string> advice() const;

private:
    bool search(std::span<const Tile> tiles, const Request& request, Solution& solution) const;
    Method choose(Method wanted) const;
    template <class Use>
    auto with_estimate(Method method, const Board& framed, Use use) const;
    Error no_table(std::string_view kind, unsigned max_cells) const;

    Engine& engine_;
    GoalMap map_;
    mutable std::atomic<const MoveTable*> walked_ = nullptr;
};

}  // namespace slidetb::core
