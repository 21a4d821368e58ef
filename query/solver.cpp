#include "query/solver.hpp"

#include "query/search/classic.hpp"
#include "query/search/deepening.hpp"
#include "query/search/exact_distance.hpp"
#include "query/search/linear_conflict.hpp"
#include "query/search/pattern_sum.hpp"
#include "query/search/search_tree.hpp"

namespace slidetb::core {
namespace {

using Classic = Found (*)(const Frame&, const Board&, const Watch&);

Classic classic_search(Method method) {
    switch (method) {
        case Method::bfs: return breadth_first;
        case Method::bidirectional: return bidirectional;
        case Method::astar: return a_star;
        default: return nullptr;
    }
}

}  // namespace

const Tables& Solver::tables() const {
    const Tables& found = engine_.shelf.tables(map_.frame());
    if (found.moves) walked_.store(&*found.moves, std::memory_order_release);
    return found;
}

const MoveTable& Solver::move_table() const {
    const std::optional<MoveTable>& table = tables().moves;
    if (!table) throw no_table("move table", max_move_table_cells);
    return *table;
}

std::optional<std::string> Solver::advice() const {
    std::optional<std::string> command = generating_command(goal());
    if (!command || !engine_.named_paths) return command;
    return concat(*command, " -o ", goal().shape(), ".mdb");
}

Error Solver::no_table(std::string_view kind, unsigned max_cells) const {
    const std::string lack = concat("no ", kind, " for ", goal().shape());
    if (goal().shape().cells() > max_cells) {
        return Error(Fault::missing, lack, ": ", kind, "s go up to ", max_cells, " cells");
    }
    return Error(Fault::missing, lack, " and this goal",
                 engine_.named_paths ? " in the databases given" : "",
                 "; make one with: ", advice().value_or(""));
}

Method Solver::choose(Method wanted) const {
    if (!may_use_tables(wanted)) return wanted;
    if (tables().moves || tables().patterns) return Method::table;
    if (wanted == Method::table) throw no_table("table", max_table_cells);
    return Method::idastar;
}

template <class Use>
auto Solver::with_estimate(Method method, const Board& framed, Use use) const {
    if (method != Method::table) return use(LinearConflict(map_.frame(), framed));
    if (const auto& patterns = tables().patterns) return use(PatternSum(*patterns, framed));
    return use(ExactDistance(move_table(), framed));
}

bool Solver::search(std::span<const Tile> tiles, const Request& request, Solution& solution) const {
    const Board framed = map_.to_frame(tiles);
    if (!map_.frame().solvable(framed)) return false;
    const Method method = choose(request.method);
    if (method == Method::table && walks() && !request.order) {
        return walk(look_up(tiles), solution);
    }

    const Classic classic = classic_search(method);
    std::unique_lock turn(engine_.large_search, std::defer_lock);
    if (classic != nullptr && tiles.size() > SearchTree::max_ranked_cells) turn.lock();
    const Watch watch(request.limits);
    Found found = classic != nullptr ? classic(map_.frame(), framed, watch) : Found{};
    if (classic == nullptr || request.order) {
        const MoveOrder order = request.order ? map_.to_frame(*request.order) : all_moves;
        const Found first = with_estimate(method, framed, [&](const auto& estimate) {
            return Deepening(framed, estimate, order, engine_.automata, watch)
                .first(found.moves.size(), engine_.crew);
        });
        found = {first.moves, found.expanded + first.expanded};
    }
    map_.from_frame(found.moves);
    solution = {found, method};
    return true;
}

bool Solver::solve_all(const Board& board, const Request& request,
                       const std::function<void(const Solution&)>& visit) const {
    const Watch watch(request.limits);
    Solution solution;
    if (!solve(board.tiles(), {request.method, std::nullopt, request.limits}, solution)) {
        return false;
    }
    const Board framed = map_.to_frame(board.tiles());
    const MoveOrder order = map_.to_frame(request.order.value_or(all_moves));
    with_estimate(solution.method, framed, [&](const auto& estimate) {
        Deepening(framed, estimate, order, engine_.automata, watch)
            .all(solution.moves.size(), [&](const Moves& moves) {
                solution.moves = moves;
                map_.from_frame(solution.moves);
                visit(solution);
            });
    });
    return true;
}

}  // namespace slidetb::core
