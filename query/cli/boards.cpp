// The commands that list and number boards: random, export, rank and unrank.

#include "query/cli/commands.hpp"
#include "query/console/arguments.hpp"
#include "query/sampler.hpp"

namespace slidetb::cli {

using namespace core;

namespace {

Distances parse_distances(std::string_view text, const Solver& solver) {
    if (text == "max") {
        const unsigned most = solver.move_table().header().max_depth();
        return {most, most};
    }
    const std::size_t dash = text.find('-', 1);
    const auto least = parse_number<unsigned>("--distance", text.substr(0, dash));
    if (dash == std::string_view::npos) return {least, least};
    const auto most = parse_number<unsigned>("--distance", text.substr(dash + 1));
    if (most < least) throw Error(Fault::invalid, "--distance: put the lower number first");
    return {least, most};
}

std::string csv_rows(const Solver& solver, std::uint64_t begin, std::uint64_t end) {
    const MoveTable& table = solver.move_table();
    std::string rows;
    Moves moves;
    for (std::uint64_t number = begin; number < end; ++number) {
        const MoveTable::Entry entry = table.entry(number);
        table.solve(entry, moves);
        solver.map().from_frame(moves);
        rows += to_text(solver.map().from_frame(table.board(entry)));
        rows += ',';
        rows += std::to_string(moves.size());
        rows += ',';
        if (!moves.empty()) rows += letter(moves[0]);
        rows += '\n';
    }
    return rows;
}

}  // namespace

Status random(Context& context) {
    context.refuse_words();
    const Options& options = context.options;
    const Solver solver = context.solver(context.size());
    const std::optional<Distances> distances =
        options.distance ? std::optional(parse_distances(*options.distance, solver)) : std::nullopt;
    std::random_device device;
    Sampler sampler(solver, options.seed.value_or(std::uint64_t{device()} << 32U | device()));
    for (std::uint64_t i = 0; i < options.count; ++i) {
        context.out.line(to_text(distances ? sampler.at(*distances) : sampler.any()));
    }
    return Status::ok;
}

Status export_boards(Context& context) {
    constexpr std::uint64_t part_rows = 4096;
    context.refuse_words();
    const Solver solver = context.solver(context.size());
    const std::uint64_t boards = solver.move_table().size();
    context.out.line("board,distance,move");
    std::vector<std::string> parts(std::size_t{4} * context.engine.crew.seats());
    for (std::uint64_t first = 0; first < boards; first += parts.size() * part_rows) {
        context.engine.crew.for_each(parts.size(), [&](std::size_t i) {
            const std::uint64_t begin = first + i * part_rows;
            parts[i] = csv_rows(solver, begin, std::min(boards, begin + part_rows));
        });
        for (const std::string& part : parts) context.out.write(part);
    }
    return Status::ok;
}

Status rank(Context& context) {
    context.out.line(std::to_string(board_rank(context.board())));
    return Status::ok;
}

Status unrank(Context& context) {
    if (!context.options.words) {
        throw Error(Fault::invalid, "give a rank, as in unrank 1 --size 3x3");
    }
    const auto number = parse_number<Rank>("unrank", *context.options.words);
    context.out.line(to_text(board_with_rank(number, context.size())));
    return Status::ok;
}

}  // namespace slidetb::cli
