// What a database holds, as text for people.

#include <map>
#include <set>

#include "common/puzzle/metric.hpp"
#include "common/text/characters.hpp"
#include "common/text/formatted.hpp"
#include "common/text/joined.hpp"
#include "slidetb/writer.hpp"

namespace slidetb {
namespace core {
namespace {

std::string bar_chart(const std::vector<std::uint64_t>& counts) {
    constexpr std::uint64_t longest_bar = 50;
    std::uint64_t highest = 1;
    for (const std::uint64_t count : counts) highest = std::max(highest, count);
    const auto width = static_cast<int>(std::to_string(highest).size());
    std::string chart;
    for (std::size_t depth = 0; depth < counts.size(); ++depth) {
        const std::string bar(
            static_cast<std::size_t>((counts[depth] * longest_bar + highest - 1) / highest), '#');
        chart += formatted("{:6} {:{}} {}\n", depth, counts[depth], width, bar);
    }
    return chart;
}

std::string kind_text(Metric metric, TableKind kind) {
    return formatted("{}{}", has_runs(metric) ? "multi-tile " : "",
                     kind == TableKind::pattern ? "pattern"
                     : kind == TableKind::moves ? "move"
                                                : "distance");
}

/// `3x4 and 4x3 multi-tile move`. One table serves a shape and its transpose.
std::string kind_text(const TableInfo& table) {
    const Shape tall = table.goal.shape();
    const Shape wide{tall.columns, tall.rows};
    return formatted("{}{} {}", wide, wide == tall ? "" : formatted(" and {}", tall),
                     kind_text(table.metric, table.kind));
}

std::string table_text(const TableInfo& table) {
    const std::string names = joined(table.serves, ", ", [](NamedGoal goal) { return name(goal); });
    const auto numbers = [](const std::vector<unsigned>& list) {
        return joined(list, " ", [](unsigned number) { return std::to_string(number); });
    };
    std::string tiles = numbers(table.tiles);
    if (table.partitions > std::vector{1U}) {
        tiles += (table.partitions.size() == 1 ? ", in partition " : ", in partitions ") +
                 numbers(table.partitions);
    }
    if (!table.colours.empty()) tiles += " in colours " + numbers(table.colours);
    std::string goal = to_text(table.goal);
    if (table.free_tile != 0) {
        goal += formatted(", with the blank in place of any {}", table.free_tile);
    }
    return formatted("\n  {} table for {}{}\n  {}, {}{}, by distance:\n{}", kind_text(table), goal,
                     names.empty() ? "" : " (serves " + names + ')', bytes_text(table.bytes),
                     table.entries,
                     table.kind == TableKind::pattern ? " entries for tiles " + tiles : " boards",
                     bar_chart(table.counts));
}

/// Describes tables that have one size, metric and kind.
std::string group_text(const std::vector<const TableInfo*>& tables) {
    std::uint64_t bytes = 0;
    std::set<std::string> goals;
    std::set<NamedGoal> named;
    for (const TableInfo* table : tables) {
        bytes += table->bytes;
        named.insert(table->serves.begin(), table->serves.end());
        if (table->serves.empty()) goals.insert(to_text(table->goal));
    }
    std::string served = joined(named, ", ", [](NamedGoal goal) { return name(goal); });
    if (served.empty() && goals.size() == 1) {
        served = *goals.begin();
    } else if (!goals.empty()) {
        served += formatted("{}{} unnamed", served.empty() ? "" : " and ", goals.size());
    }
    return formatted("  {} table{}, {}; goals: {}", kind_text(*tables.front()),
                     tables.size() > 1 ? formatted("s ({})", tables.size()) : "", bytes_text(bytes),
                     served);
}

std::string heading(const DatabaseInfo& database) {
    return formatted("{}: {}, format {}\n", printable(database.path), bytes_text(database.bytes),
                     database.format);
}

}  // namespace
}  // namespace core

std::string sizes_in(std::span<const DatabaseInfo> databases) {
    std::map<std::pair<Metric, TableKind>, std::set<std::string>> sizes;
    for (const DatabaseInfo& database : databases) {
        for (const TableInfo& table : database.tables) {
            sizes[{table.metric, table.kind}].insert(
                to_text(Shape{table.goal.columns, table.goal.rows}));
        }
    }
    return core::joined(sizes, "; ", [](const auto& group) {
        const auto [metric, kind] = group.first;
        return core::formatted("{} tables for {}", core::kind_text(metric, kind),
                               core::joined(group.second, ", "));
    });
}

std::string summary_of(const DatabaseInfo& database) {
    std::vector<std::vector<const TableInfo*>> groups;
    for (const TableInfo& table : database.tables) {
        const auto group = std::ranges::find(groups, core::kind_text(table), [](const auto& some) {
            return core::kind_text(*some.front());
        });
        (group == groups.end() ? groups.emplace_back() : *group).push_back(&table);
    }
    return core::heading(database) + core::joined(groups, "\n", core::group_text);
}

std::string to_text(const DatabaseInfo& database) {
    std::string text =
        core::heading(database) + core::joined(database.tables, "", core::table_text);
    text.pop_back();
    return text;
}

}  // namespace slidetb
