// What a Tablebase's databases hold.

#include <set>

#include "common/format/partitions.hpp"
#include "query/lookup/tablebase_state.hpp"
#include "slidetb/tablebase.hpp"

namespace slidetb {
namespace {

core::Colouring target_of(const core::TableHeader& table) {
    const auto* colours = std::get_if<core::GoalColours>(&table.tracked);
    return colours != nullptr ? colours->colouring() : table.frame.goal();
}

/// A grouping's colours are not those of its transpose.
std::vector<NamedGoal> goals_served(const core::Colouring& target) {
    const auto serves = [&](NamedGoal goal, Shape shape) {
        return core::GoalMap(core::colouring_of(goal, shape)).target() == target;
    };
    std::vector<NamedGoal> goals;
    for (std::size_t i = 0;
         i < (target.is_ordinary() ? named_goals.size() : names_of(NamedGoal{}).size()); ++i) {
        const auto goal = static_cast<NamedGoal>(i);
        const Shape shape = target.shape();
        if (serves(goal, shape) &&
            (goal > NamedGoal::spiral || serves(goal, {shape.columns, shape.rows}))) {
            goals.push_back(goal);
        }
    }
    return goals;
}

TableInfo describe(const core::Database& database, const core::TableHeader& table) {
    std::vector<unsigned> tiles;
    std::vector<unsigned> colours;
    for (core::CellSet rest = table.kind() == TableKind::distances ? 0 : table.tiles(); rest != 0;
         rest = core::without_first(rest)) {
        if (table.is_coloured()) {
            colours.push_back(core::colour_at(table.colouring().goal, core::first_cell(rest)));
        }
        tiles.push_back(table.frame.goal_tile(core::first_cell(rest)));
    }
    const core::Colouring target = target_of(table);
    return {table.kind(),
            copy_of(target.example()),
            goals_served(target),
            tiles,
            database.stored_size(table),
            table.total(),
            table.counts,
            {},
            table.frame.metric,
            colours,
            target.colour(0)};
}

/// Tells each pattern of a frame which of the first partitions it is part of.
void number_partitions(std::span<const core::TableHeader> headers, const core::Frame& frame,
                       std::span<TableInfo> tables) {
    constexpr std::size_t most_numbered = 8;
    const std::vector patterns = patterns_of(headers, frame);
    const auto [groups, covers] = partitions_of(patterns, frame);
    for (unsigned i = 0; i < std::min(covers.size(), most_numbered); ++i) {
        for (const std::size_t group : covers[i]) {
            const auto place = patterns[groups[group].pattern] - headers.data();
            tables[static_cast<std::size_t>(place)].partitions.push_back(i + 1);
        }
    }
}

}  // namespace

bool TableInfo::is_for(const Goal& other, Shape shape) const {
    return core::GoalMap(core::colouring_of(other, shape)).target() ==
           core::Colouring(core::Board::with_alike(goal), static_cast<core::Tile>(free_tile));
}

std::vector<DatabaseInfo> Tablebase::info() const {
    std::vector<DatabaseInfo> all;
    std::vector<std::uint64_t> digests;
    for (const core::Database* database : state_->databases.databases()) {
        // The default places overlap, and an install has a copy of the built-in tables.
        const bool seen = std::ranges::count(digests, database->digest()) > 0;
        if (seen && !state_->databases.chosen()) continue;
        digests.push_back(database->digest());
        all.push_back({database->name(),
                       database->size(),
                       database->format(),
                       {},
                       database->name() == core::built_in_name});
        std::set<core::Frame> frames;
        for (const core::TableHeader& table : database->tables()) {
            all.back().tables.push_back(describe(*database, table));
            frames.insert(table.frame);
        }
        for (const core::Frame& frame : frames) {
            number_partitions(database->tables(), frame, all.back().tables);
        }
    }
    return all;
}

}  // namespace slidetb
