#include "query/sampler/distance_levels.hpp"

#include "common/system/machine.hpp"
#include "query/search/exact/distance_tables.hpp"

namespace slidetb::core {
namespace {

constexpr std::uint64_t most_listed = 1U << 15U;

}  // namespace

std::unique_ptr<DistanceLevels> DistanceLevels::find(SolverState& solver, const GoalTables& goal) {
    if (goal.goal().is_ordinary() || goal.goal().shape().cells() > max_table_cells) return nullptr;
    const GoalColours colours = GoalColours::of(goal.map().target());
    const auto& tables = goal.databases().cache<DistanceTables>(goal.frame());
    if (colours.shape.cells() > most_cells_built_in) {
        tables.open(goal.databases(), goal.frame(), colours);
    }
    if (colours.boards() <= DistanceTables::quick_boards &&
        !tables.make(colours, goal.metric(), solver.workers, Task(solver, goal).deadline())) {
        throw out_of_time();
    }
    const auto own = tables.own(colours);
    return own ? std::make_unique<DistanceLevels>(solver, goal, own) : nullptr;
}

Board DistanceLevels::any_at(unsigned distance, SeededRandom& random) {
    const ColourIndex& index = table_->index();
    const Shape shape = table_->goal().shape;
    if (counts()[distance] <= most_listed) {
        const std::vector<std::uint64_t>& entries = listed_at(distance);
        return index.board(shape, entries[static_cast<std::size_t>(random.below(entries.size()))]);
    }
    // An intact table never needs a hundred times the tries that it should.
    for (std::uint64_t tries = 100 * (index.size() / counts()[distance] + 1); tries > 0; --tries) {
        const std::uint64_t entry = random.below(index.size());
        if (table_->code(entry) != distance % 3 + 1) continue;
        const Board board = index.board(shape, entry);
        if (table_->distance(board) == distance) return board;
    }
    throw table_->damaged("its counts do not match its distances");
}

/// A table keeps distances only modulo 3, so it takes a sweep to tell these from the others.
const std::vector<std::uint64_t>& DistanceLevels::listed_at(unsigned distance) {
    if (distance >= listed_.size()) {
        unsigned last = distance;
        while (last + 1 < counts().size() && counts()[last + 1] <= most_listed) ++last;
        if (sweep_bytes(table_->goal()) > available_memory()) throw std::bad_alloc();
        Task task(solver_, goal_);
        const auto go_on = [&](auto... /*how_far*/) { return !task.deadline().passed(); };
        auto listed =
            list_levels(table_->goal(), goal_.metric(), most_listed, last, solver_.workers, go_on);
        if (!listed) throw out_of_time();
        listed_ = std::move(*listed);
    }
    if (distance >= listed_.size() || listed_[distance].size() != counts()[distance]) {
        throw table_->damaged("its counts do not match its distances");
    }
    return listed_[distance];
}

}  // namespace slidetb::core
