#include "query/lookup/goal_tables.hpp"

#include "common/system/compiler.hpp"

namespace slidetb::core {

const Walker* GoalTables::find_walker() const {
    const Walker* walker = walker_.load(std::memory_order_acquire);
    if (walker != nullptr || !ranker_) return walker;
    return walker_ = databases_.tables<Walker>(frame());
}

const Walker& GoalTables::walker() const {
    if (const Walker* found = find_walker()) return *found;
    throw missing(TableKind::moves);
}

std::optional<std::string> GoalTables::solution_of(const BoardView& board) const {
    const bool fits = ranker_ && board.cells.size() == goal().shape().cells();
    const Ranked ranked = fits ? ranker_->rank(board.cells.data()) : Ranked{};
    if (!ranked.is_board) goal().checked(board);  // which says what is wrong
    const Walker& table = walker();
    if (!ranked.solvable) return std::nullopt;
    Walk<PackedMoves> walk{ranked.entry};
    table.walk(std::span(&walk, 1));
    PackedMoves::Letters room;
    return std::string(map_.from_frame(walk.moves, room));
}

SLIDETB_RARE Error GoalTables::missing(TableKind kind) const {
    if (kind == TableKind::moves && !goal().is_ordinary()) {
        return {Code::invalid, "this needs a move table, and so a goal with a cell for each tile"};
    }
    std::string table = has_runs(metric()) && kind != TableKind::distances ? "multi-tile " : "";
    table += kind == TableKind::moves ? "move table" : "table";
    const std::string lack = "no " + table + " for " + to_text(goal().shape());
    const unsigned cells = goal().shape().cells();
    if (const unsigned most = most_cells(kind, metric()); cells > most) {
        return {Code::missing,
                lack + ": " + table + "s go up to " + std::to_string(most) + " cells"};
    }
    const bool large = kind == TableKind::moves && cells > max_default_move_table_cells;
    return {
        Code::missing,
        lack + (databases_.chosen() ? " and this goal in the databases given" : " and this goal"),
        large ? Remedy::generate_large_table : Remedy::generate_table};
}

}  // namespace slidetb::core
