#include "common/distances/distance_table.hpp"

#include <numeric>

namespace slidetb::core {

DistanceTable::DistanceTable(const GoalColours& goal, Metric metric, SweptDistances swept)
    : goal_(goal), metric_(metric), index_(goal), swept_(std::move(swept)) {}

DistanceTable::DistanceTable(const Database& database, const TableHeader& header, BlockCache& cache)
    : DistanceTable(std::get<GoalColours>(header.tracked), header.frame.metric,
                    {{}, header.counts}) {
    database_ = &database;
    stored_.emplace(database, header.entries, bytes_for(index_.size()), cache);
}

unsigned DistanceTable::distance(Board board) const {
    std::array<Tile, max_table_cells> own;
    std::iota(own.begin(), own.end(), Tile{0});
    const auto code_now = [&] { return code(index_.entry(board.tiles().data(), own.data())); };
    const std::vector<Run> runs = all_runs(metric_, goal_.shape);
    const Colouring goal = goal_.colouring();

    for (unsigned steps = 0; steps < counts().size(); ++steps) {
        if (goal.is_met_by(board)) return steps;
        const unsigned closer = (code_now() + 1) % 3 + 1;
        const auto go_closer = [&](Run run) {
            if (!board.play(run)) return false;
            if (code_now() == closer) return true;
            board.play(run.undone());
            return false;
        };
        if (std::ranges::none_of(runs, go_closer)) break;
    }
    throw damaged("its distances do not lead to the goal");
}

Error DistanceTable::damaged(const std::string& cause) const {
    return database_ != nullptr ? database_->damaged(cause) : Error(Code::damaged, cause);
}

}  // namespace slidetb::core
