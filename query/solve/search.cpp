#include "query/solve/search.hpp"

#include "query/search/classic.hpp"
#include "query/search/colour_bound.hpp"
#include "query/search/exact_distance.hpp"
#include "query/search/pattern_sum.hpp"
#include "query/search/tile_distance.hpp"

namespace slidetb::core {

Search::Search(Context& context, const Puzzle& puzzle, const std::atomic<bool>& abandoned)
    : context_(context), puzzle_(puzzle), deadline_(context.settings, puzzle.goal(), abandoned) {}

Method Search::method() {
    if (!context_.may_use_tables()) return settings().method;
    if (settings().method == Method::table) puzzle_.require_tables();
    const Tables& tables = puzzle_.tables();
    if ((!tables.any() || (tables.patterns && tables.built_in)) &&
        puzzle_.goal().shape().cells() <= most_cells(TableKind::pattern, metric())) {
        deadline_.suggest(Remedy::generate_table);
    }
    return tables.any() ? Method::table : Method::idastar;
}

template <class Use>
auto Search::with_ida_star(const Board& board, MoveOrder order, Deadline& deadline, Use use) {
    const auto over = [&](auto rules, const auto& estimate) {
        return use(IdaStar(rules, board, estimate, order, context_.engine->pruners, deadline));
    };
    const auto in_either_metric = [&](const auto& estimate) {
        return with_metric(metric(), [&](auto rules) { return over(rules, estimate); });
    };
    if (method() != Method::table) {
        return in_either_metric(TileDistance(puzzle_.frame(), board, settings().heuristic));
    }
    const Tables& tables = puzzle_.tables();
    if (tables.patterns) return over(SingleTile{}, PatternSum(*tables.patterns, board));
    if (!tables.colours.empty()) return over(MultiTile{}, ColourBound(tables.colours, board));
    return in_either_metric(ExactDistance(puzzle_.move_table(), board));
}

Found Search::remembering_boards(const Board& board) {
    switch (settings().method) {
        case Method::bfs: return breadth_first(puzzle_.frame(), board, deadline_);
        case Method::bidirectional: return bidirectional(puzzle_.frame(), board, deadline_);
        default: return a_star(puzzle_.frame(), board, settings().heuristic, deadline_);
    }
}

Found Search::shortest(const Board& board, Lengths lengths) {
    if (!context_.remembers_boards()) return ida_star(board, lengths, deadline_);
    deadline_.prove(TileDistance(puzzle_.frame(), board).value());
    Found found = remembering_boards(board);
    if (!found.path || !settings().order) return found;
    Found first = ida_star(board, {found.lower_bound}, deadline_);
    first.nodes += found.nodes;
    return first;
}

Found Search::ida_star(const Board& board, Lengths lengths, Deadline& deadline) {
    if (lengths.least == 0 && stride(metric()) == 2 &&
        puzzle_.frame().odd_distance(board.blank())) {
        lengths.least = 1;
    }
    const MoveOrder order =
        settings().order ? puzzle_.map().moves_to_frame(*settings().order) : all_moves;
    const bool any = method() == Method::table && !settings().order;
    Found found = with_ida_star(board, order, deadline, [&](auto search) {
        return search.shortest(lengths, any ? Wanted::any : Wanted::first, context_.workers);
    });
    if (found.path) require_solution(board, *found.path);
    return found;
}

std::optional<unsigned> Search::distance(const Board& board, Lengths lengths) {
    if (method() == Method::table && puzzle_.tables().moves) {
        const MoveTable& table = puzzle_.move_table();
        return table.distance(table.index().entry(board));
    }
    if (lengths.most < lengths.least + stride(metric())) return lengths.most;
    const Found found = shortest(board, {lengths.least, lengths.most - stride(metric())});
    if (found.path) return found.lower_bound;
    return found.lower_bound >= lengths.most ? std::optional(lengths.most) : std::nullopt;
}

bool Search::all(const Board& board, unsigned length,
                 const std::function<bool(const Path&)>& visit) {
    deadline_.prove(length);
    const MoveOrder order = puzzle_.map().moves_to_frame(settings().order.value_or(all_moves));
    return with_ida_star(board, order, deadline_, [&](auto search) {
        return search.all(length, [&](const Path& path) {
            require_solution(board, path);
            return deadline_.paused([&] { return visit(path); });
        });
    });
}

/// Forged pattern bits can say that any board is the goal.
void Search::require_solution(Board board, const Path& path) const {
    if (!context_.may_use_tables() || !puzzle_.tables().patterns) return;
    for (const Move move : path) board.play(move);
    if (board != puzzle_.frame().goal()) {
        throw puzzle_.tables().patterns->damaged("its patterns do not lead to the goal");
    }
}

}  // namespace slidetb::core
