#include "query/solve/puzzle.hpp"

namespace slidetb::core {

const Tables& Puzzle::tables() const {
    const Tables* tables = tables_.load(std::memory_order_acquire);
    if (tables == nullptr) {
        tables = &databases_.tables(frame());
        tables_.store(tables, std::memory_order_release);
    }
    return *tables;
}

const MoveTable& Puzzle::move_table() const {
    const std::optional<MoveTable>& table = tables().moves;
    if (!table) throw no_table(TableKind::moves);
    return *table;
}

void Puzzle::require_tables() const {
    if (!tables().any()) throw no_table(TableKind::pattern);
}

RemediableError Puzzle::no_table(TableKind kind) const {
    const std::string table = concat(has_runs(metric()) ? "multi-tile " : "",
                                     kind == TableKind::moves ? "move table" : "table");
    const std::string lack = concat("no ", table, " for ", goal().shape());
    const unsigned cells = goal().shape().cells();
    if (cells > most_cells(kind, metric())) {
        return failure(Code::missing, Remedy::none, lack, ": ", table, "s go up to ",
                       most_cells(kind, metric()), " cells");
    }
    const bool large = kind == TableKind::moves && cells > max_default_move_table_cells;
    return failure(Code::missing, large ? Remedy::generate_large_table : Remedy::generate_table,
                   lack, " and this goal", databases_.chosen() ? " in the databases given" : "");
}

}  // namespace slidetb::core
