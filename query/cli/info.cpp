#include <iomanip>

#include "common/system/memory.hpp"
#include "query/cli/commands.hpp"
#include "query/text/characters.hpp"
#include "query/text/forms.hpp"

namespace slidetb::cli {

using namespace core;

namespace {

template <class Items, class Spell>
std::string joined(const Items& items, std::string_view separator, Spell spell) {
    std::string text;
    for (const auto& item : items) text += concat(text.empty() ? "" : separator, spell(item));
    return text;
}

constexpr auto as_is = [](const auto& item) { return item; };

std::vector<std::string_view> goals_served(const Frame& frame) {
    std::vector<std::string_view> names;
    for (const NamedGoal named : named_goals) {
        const Shape wide{frame.shape.columns, frame.shape.rows};
        if (Frame::of(wide, goal_board(named, wide).blank()) == frame &&
            Frame::of(frame.shape, goal_board(named, frame.shape).blank()) == frame) {
            names.push_back(name(named));
        }
    }
    return names;
}

std::vector<unsigned> tiles_tracked(const TableHeader& table) {
    std::vector<unsigned> tiles;
    for (CellSet rest = table.tracked; rest != 0; rest = without_first(rest)) {
        tiles.push_back(table.frame.goal_tile(first_cell(rest)));
    }
    return tiles;
}

std::string bar_chart(const std::vector<std::uint64_t>& counts) {
    constexpr std::uint64_t longest_bar = 50;
    const std::uint64_t highest = std::ranges::max(counts);
    const auto width = static_cast<int>(std::to_string(highest).size());
    std::string chart;
    for (std::size_t depth = 0; depth < counts.size(); ++depth) {
        const std::string bar((counts[depth] * longest_bar + highest - 1) / highest, '#');
        chart += concat(std::setw(6), depth, ' ', std::setw(width), counts[depth], ' ', bar, '\n');
    }
    return chart;
}

std::string table_text(const Database& database, const TableHeader& table) {
    const std::string names = joined(goals_served(table.frame), ", ", as_is);
    const std::string goal =
        concat(to_text(table.frame.goal()), names.empty() ? "" : " (serves " + names + ')');
    const std::string size = bytes_text(database.stored_size(table));
    if (table.kind == TableKind::moves) {
        return concat("\n  ", table.frame.shape, " move table for ", goal, "\n  ", size, ", ",
                      table.total(), " boards, by distance:\n", bar_chart(table.counts));
    }
    return concat("\n  ", table.frame.shape, " pattern table for ", goal, "\n  ", size, ", ",
                  table.total(), " entries for tiles ", joined(tiles_tracked(table), " ", as_is),
                  ", by distance:\n", bar_chart(table.counts));
}

std::string table_json(const Database& database, const TableHeader& table) {
    return concat(R"({"kind":")", table.kind == TableKind::moves ? "moves" : "pattern",
                  R"(","size":")", table.frame.shape, R"(","goal":)", json_rows(table.frame.goal()),
                  R"(,"serves":[)", joined(goals_served(table.frame), ",", json_string),
                  R"(],"tiles":[)", joined(tiles_tracked(table), ",", as_is), R"(],"bytes":)",
                  database.stored_size(table), R"(,"entries":)", table.total(), R"(,"counts":[)",
                  joined(table.counts, ",", as_is), "]}");
}

std::string describe(const Database& database, const std::vector<TableHeader>& tables, Form form) {
    const auto spell = [&](const TableHeader& table) {
        return (form == Form::json ? table_json : table_text)(database, table);
    };
    if (form != Form::json) {
        return concat(inert(database.path().string()), ": ", bytes_text(database.size()),
                      ", format ", format_version, '\n', joined(tables, "", spell));
    }
    return concat(R"({"path":)", json_string(database.path().string()), R"(,"bytes":)",
                  database.size(), R"(,"format":)", format_version, R"(,"tables":[)",
                  joined(tables, ",", spell), "]}");
}

/// Whether --size and --goal, where they are given, ask for this table.
bool wanted(const Options& options, const TableHeader& table) {
    const Shape shape = options.size.value_or(table.frame.shape);
    if (options.given_goal) {
        return Frame::of(shape, goal_board(*options.given_goal, shape).blank()) == table.frame;
    }
    return Frame::of(shape, 0).shape == table.frame.shape;
}

}  // namespace

Status info(Context& context) {
    context.refuse_words();
    bool any = false;
    for (const Database* database : context.engine.shelf.databases()) {
        std::vector<TableHeader> tables;
        std::ranges::copy_if(
            database->tables(), std::back_inserter(tables),
            [&](const TableHeader& table) { return wanted(context.options, table); });
        if (tables.empty()) continue;
        context.out.line(describe(*database, tables, context.options.form));
        any = true;
    }
    if (any) return Status::ok;
    const auto command = context.solver(context.options.size.value_or(Shape{3, 3})).advice();
    throw Error(Fault::missing, "no table found", command ? "; make one with: " + *command : "");
}

}  // namespace slidetb::cli
