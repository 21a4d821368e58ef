#include "query/search/exact/distance_tables.hpp"

#include "common/distances/coarser.hpp"
#include "common/distances/colour_sweep.hpp"
#include "query/search/exact/search_memory.hpp"

namespace slidetb::core {
namespace {

/// A file may give each board a goal of its own.
constexpr std::size_t most_made = 6;

constexpr Seconds time_for_a_board{2e-8};

}  // namespace

DistanceTables::Some DistanceTables::open(DatabaseSet& databases, const Frame& frame,
                                          const GoalColours& goal) const {
    if (!opened_) {
        Some found;
        for (const Database* database : databases.databases()) {
            for (const TableHeader& header : database->tables()) {
                if (header.frame != frame || header.kind() != TableKind::distances) continue;
                found.push_back(std::make_shared<DistanceTable>(*database, header, cache_));
            }
        }
        const std::scoped_lock lock(mutex_);
        if (!opened_.exchange(true)) stored_ = std::move(found);
    }
    return best(goal);
}

DistanceTables::Some DistanceTables::best(const GoalColours& goal) const {
    Some found;
    const std::scoped_lock lock(mutex_);
    for (const Some* tables : {&stored_, &made_}) {
        for (const auto& table : *tables) {
            if (table->goal() == goal) return {table};
            if (coarsening(goal, table->goal())) found.push_back(table);
        }
    }
    std::ranges::stable_sort(found, std::greater(),
                             [](const auto& table) { return table->index().size(); });
    found.resize(std::min<std::size_t>(found.size(), 2));
    return found;
}

bool DistanceTables::strengthen(const GoalColours& goal, Metric metric, double boards,
                                Workers& workers, Deadline& deadline) const {
    if (making_.exchange(true)) return false;
    const auto finish = [](std::atomic<bool>* making) { *making = false; };
    const std::unique_ptr<std::atomic<bool>, decltype(finish)> turn(&making_, finish);

    return std::ranges::all_of(colourings_within(goal, boards), [&](const GoalColours& colours) {
        const Some have = best(goal);
        const bool has_stronger = have.size() == 2 && have[1]->goal().boards() >= colours.boards();
        return has_stronger || make(colours, metric, workers, deadline);
    });
}

bool DistanceTables::make(const GoalColours& goal, Metric metric, Workers& workers,
                          Deadline& deadline) const try {
    if (const Some have = best(goal); !have.empty() && have[0]->goal() == goal) return true;
    SearchMemory memory;
    if (deadline.left() < time_for_a_board * goal.boards() ||
        sweep_bytes(goal) > SearchMemory::most() || !memory.cover(sweep_bytes(goal))) {
        return false;
    }
    std::optional<SweptDistances> swept = sweep_colours(
        goal, metric, workers, [&](auto... /*how_far*/) { return !deadline.passed(); });
    if (!swept) return false;

    const auto table = std::make_shared<DistanceTable>(goal, metric, std::move(*swept));
    const std::scoped_lock lock(mutex_);
    if (made_.size() == most_made) made_.erase(made_.begin());
    made_.push_back(table);
    return true;
} catch (const std::bad_alloc&) {
    return false;  // The search goes on without it.
}

}  // namespace slidetb::core
