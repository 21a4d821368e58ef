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
    if (!table) throw no_table("move table", max_move_table_cells);
    return *table;
}

void Puzzle::require_tables() const {
    if (!tables().any()) throw no_table("table", max_table_cells);
}

RemediableError Puzzle::no_table(std::string_view kind, unsigned max_cells) const {
    const std::string lack = concat("no ", kind, " for ", goal().shape());
    if (goal().shape().cells() > max_cells) {
        return failure(Code::missing, Remedy::none, lack, ": ", kind, "s go up to ", max_cells,
                       " cells");
    }
    const bool large =
        max_cells == max_move_table_cells && goal().shape().cells() > max_default_move_table_cells;
    return failure(Code::missing, large ? Remedy::generate_large_table : Remedy::generate_table,
                   lack, " and this goal", databases_.chosen() ? " in the databases given" : "");
}

}  // namespace slidetb::core
