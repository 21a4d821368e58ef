#include "query/search/exact/guide.hpp"

#include "common/puzzle/numberings.hpp"

namespace slidetb::core {
namespace {

template <class Tables>
Guide guide_in(DatabaseSet& databases, const Frame& frame) {
    if (frame.shape.cells() > most_cells(Tables::kind, frame.metric)) return {};
    const auto* tables = databases.tables<Tables>(frame);
    return tables != nullptr ? Guide(tables) : Guide();
}

Guide ordinary_guide(DatabaseSet& databases, const Frame& frame) {
    if (const Guide walker = guide_in<Walker>(databases, frame); walker != Guide()) return walker;
    return has_runs(frame.metric) ? guide_in<ColourTables>(databases, frame)
                                  : guide_in<Patterns>(databases, frame);
}

bool has_guided_numberings(const GoalTables& tables) {
    const Colouring& goal = tables.goal();
    if (count_numberings(goal) > few_numberings) return false;
    for (Cell cell = 0; cell < goal.shape().cells(); ++cell) {
        if (goal.blank_may_end_in(cell) &&
            ordinary_guide(tables.databases(), Frame::of(goal.shape(), cell, tables.metric())) ==
                Guide()) {
            return false;
        }
    }
    return true;
}

Guide coloured_guide(const GoalTables& goal, Method method) {
    if (goal.frame().shape.cells() > max_table_cells) return {};
    const GoalColours colours = GoalColours::of(goal.map().target());
    const auto& tables = goal.databases().cache<DistanceTables>(goal.frame());
    const bool makes_it =
        method != Method::table && colours.boards() <= DistanceTables::quick_boards;
    // As for ordinary goals, a small board opens no file.
    if (makes_it && colours.shape.cells() <= 9) return &tables;

    const DistanceTables::Some stored = tables.open(goal.databases(), goal.frame(), colours);
    if (makes_it || tables.own(colours) != nullptr) return &tables;
    if (has_guided_numberings(goal)) return EachNumbering{};
    return method != Method::table || !stored.empty() ? Guide(&tables) : Guide();
}

}  // namespace

Guide guide_for(const GoalTables& goal, Method method) {
    if (!uses_tables(method)) return {};
    const bool ordinary = goal.goal().is_ordinary();
    const Guide guide =
        ordinary ? ordinary_guide(goal.databases(), goal.frame()) : coloured_guide(goal, method);
    if (guide == Guide() && method == Method::table) {
        throw goal.missing(ordinary ? TableKind::pattern : TableKind::distances);
    }
    return guide;
}

}  // namespace slidetb::core
