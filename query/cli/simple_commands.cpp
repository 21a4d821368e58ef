// The commands that are not a BoardCommand.

#include <random>

#include "query/cli/commands.hpp"

namespace slidetb::cli {
namespace {

/// Whether --size, --goal and --metric ask for this table. With none of them, all are wanted.
bool wanted(const Options& options, const TableInfo& table) {
    if (!options.metric_given && !options.goal_given && !options.reading.size) return true;
    if (table.metric != options.settings.metric) return false;
    const Shape own = table.goal.shape();
    const Shape shape = options.reading.size.value_or(own);
    if (options.goal_given) return share_tables(board_of(options.settings.goal, shape), table.goal);
    return shape == own || shape == Shape{own.columns, own.rows};
}

}  // namespace

Exit apply(Invocation& invocation) {
    const Options& options = invocation.options;
    const Board start =
        options.words ? invocation.board() : board_of(options.settings.goal, invocation.size());
    invocation.out.line(to_text(slidetb::apply_moves(
        start, options.moves.value_or(""), options.settings.notation, options.settings.metric)));
    return Exit::ok;
}

Exit random(Invocation& invocation) {
    invocation.refuse_words();
    std::random_device device;
    Draw draw = invocation.options.draw;
    draw.shape = invocation.size();
    draw.seed = invocation.options.seed.value_or(std::uint64_t{device()} << 32U | device());
    draw.unique = invocation.options.unique ? invocation.options.count : 0;
    Sampler sampler(invocation.solver, draw);
    // It may turn out that too few unique boards exist, and then none is printed.
    std::string held;
    for (std::uint64_t i = 0; i < invocation.options.count; ++i) {
        const Board board = sampler.next();
        if (invocation.options.unique) {
            held.append(to_text(board)) += '\n';
        } else {
            invocation.out.line(to_text(board));
        }
    }
    invocation.out.write(held);
    return Exit::ok;
}

Exit export_boards(Invocation& invocation) {
    invocation.refuse_words();
    invocation.solver.export_csv(invocation.size(),
                                 [&](std::string_view rows) { invocation.out.write(rows); });
    return Exit::ok;
}

Exit info(Invocation& invocation) {
    invocation.refuse_words();
    const Options& options = invocation.options;
    bool any = false;
    for (DatabaseInfo& database : invocation.tablebase.info()) {
        std::erase_if(database.tables,
                      [&](const TableInfo& table) { return !wanted(options, table); });
        if (database.tables.empty()) continue;
        invocation.out.line(options.form == Form::json ? to_json(database)
                                                       : to_text(database) + '\n');
        any = true;
    }
    if (any) return Exit::ok;
    const Board goal = board_of(options.settings.goal, options.reading.size.value_or(Shape{3, 3}));
    const Remedy remedy =
        goal.cells.size() <= most_cells(TableKind::pattern, options.settings.metric)
            ? Remedy::generate_table
            : Remedy::none;
    throw Error(Code::missing, advised("no table found", remedy, options, goal));
}

Exit rank(Invocation& invocation) {
    invocation.out.line(std::to_string(slidetb::rank(invocation.board())));
    return Exit::ok;
}

Exit unrank(Invocation& invocation) {
    if (!invocation.options.words) {
        throw Error(Code::invalid, "give a rank, as in unrank 1 --size 3x3");
    }
    const std::uint64_t number = parse_count("unrank", *invocation.options.words);
    invocation.out.line(to_text(slidetb::unrank(number, invocation.size())));
    return Exit::ok;
}

}  // namespace slidetb::cli
