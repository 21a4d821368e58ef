// The commands that are not a BoardCommand.

#include <random>

#include "query/cli/invocation.hpp"

namespace slidetb::cli {
namespace {

/// Whether --size, --goal and --metric ask for this table. With none of them, all are wanted.
bool wanted(const Options& options, const TableInfo& table) {
    if (!options.metric_given && !options.reading.goal_given && !options.reading.size) return true;
    if (table.metric != options.settings.metric) return false;
    const Shape own = table.goal.shape();
    const Shape shape = options.reading.size.value_or(own);
    if (options.reading.goal_given) {
        return table.is_for(options.settings.goal, shape);
    }
    return shape == own || shape == Shape{own.columns, own.rows};
}

}  // namespace

Exit review(Invocation& invocation) {
    const Options& options = invocation.options;
    if (!options.moves) throw Error(Code::invalid, "give the moves with --moves MOVES");
    const Board board = invocation.board();
    Review review;
    try {
        review = invocation.solver.review(board, *options.moves);
    } catch (const Error& error) {
        throw Error(error.code(), advised(error.what(), error.remedy(), options,
                                          options.settings.goal, board.shape()));
    }
    invocation.console.show({});
    invocation.out.line(options.form == Form::json ? to_json(review) : to_text(review));
    if (review.status != Status::gave_up) return Exit::ok;
    invocation.say("not all is proved: " +
                   invocation.explain_giving_up(review.cause, review.remedy, {board}));
    return Exit::gave_up;
}

Exit apply(Invocation& invocation) {
    const Options& options = invocation.options;
    if (!options.moves) throw Error(Code::invalid, "give the moves with --moves MOVES");
    const Board start =
        options.words ? invocation.board() : board_of(options.settings.goal, invocation.size());
    invocation.out.line(to_text(slidetb::apply_moves(
        start, *options.moves, options.settings.notation, options.settings.metric)));
    return Exit::ok;
}

Exit random(Invocation& invocation) {
    invocation.refuse_words();
    std::random_device device;
    Draw draw = invocation.options.draw;
    draw.shape = invocation.size();
    if (!invocation.options.seeded) draw.seed = std::uint64_t{device()} << 32U | device();
    const std::uint64_t count = draw.count.value_or(1);
    Sampler sampler(invocation.solver, draw);
    // It may turn out that too few unique boards exist, and then none is printed.
    std::vector<std::uint8_t> held;
    for (std::uint64_t i = 0; i < count; ++i) {
        invocation.count(i, count);
        const Board board = sampler.next();
        if (draw.unique > 0) {
            held.insert(held.end(), board.cells.begin(), board.cells.end());
        } else {
            invocation.out.line(to_text(board));
        }
    }
    invocation.console.show({});
    for (std::size_t at = 0; at < held.size(); at += draw.shape.cells()) {
        invocation.out.line(
            to_text(BoardView{draw.shape, std::span(held).subspan(at, draw.shape.cells())}));
    }
    return Exit::ok;
}

Exit export_boards(Invocation& invocation) {
    invocation.refuse_words();
    invocation.solver.export_csv(invocation.size(),
                                 [&](std::string_view rows) { invocation.out.write(rows); });
    return Exit::ok;
}

Exit info(Invocation& invocation) {
    const Options& options = invocation.options;
    std::vector<DatabaseInfo> databases = invocation.tablebase.info();
    for (DatabaseInfo& database : databases) {
        std::erase_if(database.tables,
                      [&](const TableInfo& table) { return !wanted(options, table); });
    }
    std::erase_if(databases, [](const DatabaseInfo& database) { return database.tables.empty(); });
    const std::span<const DatabaseInfo> built_in(
        std::stable_partition(databases.begin(), databases.end(),
                              std::not_fn(&DatabaseInfo::is_built_in)),
        databases.end());
    const bool is_brief = options.form != Form::json && !options.details;
    for (const DatabaseInfo& database : databases) {
        if (is_brief && database.is_built_in) break;
        invocation.out.line(is_brief          ? summary_of(database)
                            : options.details ? to_text(database) + '\n'
                                              : to_json(database));
    }
    if (is_brief && !built_in.empty()) invocation.out.line("built in: " + sizes_in(built_in));
    if (!databases.empty()) return Exit::ok;
    const Shape shape = options.reading.size.value_or(Shape{3, 3});
    const Remedy remedy = shape.cells() <= most_cells(TableKind::pattern, options.settings.metric)
                              ? Remedy::generate_table
                              : Remedy::none;
    throw Error(Code::missing,
                advised("no table found", remedy, options, options.settings.goal, shape));
}

Exit rank(Invocation& invocation) {
    invocation.out.line(std::to_string(slidetb::rank(invocation.board())));
    return Exit::ok;
}

Exit unrank(Invocation& invocation) {
    if (!invocation.options.words) {
        throw Error(Code::invalid, "give a rank, as in unrank 1 --size 3x3");
    }
    const std::uint64_t number = read_count("a rank", *invocation.options.words);
    invocation.out.line(to_text(slidetb::unrank(number, invocation.size())));
    return Exit::ok;
}

}  // namespace slidetb::cli
